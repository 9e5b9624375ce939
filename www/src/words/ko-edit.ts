// What Edit says, in Korean.

import type { EditWords } from "./en-edit.ts";

export const words: EditWords = {
  paint: "그리기",
  brush: (marble) => (marble ? `${marble}번 구슬 그리기` : "지우기"),
  line: "칸 번호 순서로 입력",
  notOnBoard: "이 줄은 아직 격자에 반영되지 않았습니다. 입력 칸에서 Enter를 누르면 반영됩니다.",
  notDownloaded: (problem) => `다운로드하지 않았습니다. ${problem}`,
  cutDown: "작아진 격자를 넘는 구슬과 거리는 잘랐습니다. 실행 취소로 되돌릴 수 있습니다.",
  directions: { up: "↑ 위", down: "↓ 아래", left: "← 왼쪽", right: "→ 오른쪽" },
  direction: (cast) => `${cast}번째 마법의 방향`,
  distance: (cast) => `${cast}번째 마법의 거리`,
  earlier: (cast) => `${cast}번째 마법을 앞으로`,
  later: (cast) => `${cast}번째 마법을 뒤로`,
  remove: (cast) => `${cast}번째 마법 삭제`,
  addCast: "마법 추가",
  earlierCasts: "앞의 마법",
  laterCasts: "뒤의 마법",
  download: (extension) => `${extension} 다운로드`,
};
