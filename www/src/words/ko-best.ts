// What Best cast says, in Korean.

import type { BestWords } from "./en-best.ts";

export const words: BestWords = {
  overlay: "마법별 점수 보기",
  hint: "힌트",
  nothingScores: "지금 점수가 나는 마법이 없습니다. 마법 여러 번을 이어서 탐색해 보세요.",
  count: "탐색할 마법 수",
  plan: "탐색",
  searching: "탐색하는 중",
  startsAt: (turn) => (turn ? `${turn}번째 마법 뒤부터` : "처음부터"),
  found: (score, isProved) =>
    `+${score}점, ${isProved ? "최적해입니다" : "지금까지 찾은 최고 점수이며 최적해라는 보장은 없습니다"}.`,
  play: "이대로 시전",
};
