// What Export says, in Korean.

import type { ExportWords } from "./en-export.ts";
import { phaseName } from "./ko.ts";

export const words: ExportWords = {
  pictures: "PNG로 저장",
  png: "현재 화면",
  sheet: "모든 단계",
  spiral: "칸 번호표",
  animations: "GIF로 저장",
  castGif: "이 마법",
  runGif: "전체 과정",
  size: "GIF 너비",
  cap: (frames) => `최대 ${frames}프레임이며, 더 길면 빠르게 재생됩니다.`,
  blog: "블로그에 넣기",
  embed: "삽입 코드 복사",
  linkedGif: "링크 달린 GIF",
  text: "텍스트로 복사",
  withNumbers: "칸 번호 넣기",
  drawing: "프레임을 그리는 중",
  encoding: "인코딩하는 중",
  noCast: "아직 시전한 마법이 없습니다.",
  onlyHere: "주소가 localhost라서 이 컴퓨터에서만 열립니다.",
  ifNotSaved: "파일이 저장되지 않았다면 그림을 길게 누르거나 우클릭해 저장하세요.",
  markdown: "마크다운",
  markdownHelp:
    "velog처럼 iframe을 쓸 수 없는 곳에 쓰세요. GIF를 올리고 이 마크다운을 붙여 넣은 뒤, 파일 이름 자리에 업로드한 GIF의 주소를 넣으면 됩니다.",

  opening: (cast) => (cast ? `${cast}번째 마법 · 시전 전` : "처음 상태"),
  cast: (cast) => `${cast}번째 마법`,
  start: "시전 전",
  phase: phaseName,
  leftOut: (phases) => `${phases}단계 생략`,
  asLine: "1차원으로 편 모습",
  ofBoard: (size) => `${size}×${size} 격자`,
  ofSheet: (cast) => `${cast}번째 마법의 모든 단계`,
  ofSpiral: (size, isPart) => `${isPart ? "가운데 " : ""}${size}×${size} 격자의 칸 번호`,
  ofCast: (cast) => `${cast}번째 마법의 진행 과정`,
  ofRun: "전체 진행 과정",
};
