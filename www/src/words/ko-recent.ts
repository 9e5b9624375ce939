// What the Recent dialog says, in Korean.

import type { RecentWords } from "./en-recent.ts";

const KEPT = "직접 쓰거나 붙여 넣거나 연 내용은 삭제하기 전까지 이 브라우저에 남습니다.";

export const words: RecentWords = {
  titles: { inputs: "최근 입력", solutions: "최근 풀이" },
  rules: {
    inputs: (generated) =>
      `${KEPT} 생성한 격자, 그리고 예제나 생성한 격자에 마법만 쓴 것은 최근 ${generated}개까지 남습니다.`,
    solutions: () => KEPT,
  },
  search: "검색",
  found: (entries) => (entries === 0 ? "검색 결과가 없습니다." : `${entries}개를 찾았습니다.`),
  none: "아직 없습니다. 지금 열려 있는 내용은 목록에 나오지 않습니다.",
  more: "더 보기",
  download: "모두 다운로드",
  edited: "수정본",
  size: (lines, characters) => `${lines}줄, ${characters}자`,
  score: (size, casts, score) => `${size}×${size}, 마법 ${casts}회, ${score}점`,
  hasError: "오류 있음",
  earlier: (versions) => `이전 버전 ${versions}개`,
  delete: "삭제",
  deleteOne: (title) => `${title} 삭제`,
  deleted: (title) => `삭제함: ${title}`,
  gone: "이 내용을 읽을 수 없습니다. 목록을 닫았다가 다시 열어 주세요.",
};
