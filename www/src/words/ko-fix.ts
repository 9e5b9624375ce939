import type { FixWords } from "./en-fix.ts";

export const words: FixWords = {
  show: "수정안 보기",
  apply: "적용",
  copy: "고친 코드 복사",
  hide: "숨기기",
  followed: (name) => `${name} 파일은 건드리지 않습니다. 쓰던 편집기에서 고친 뒤 저장하세요.`,
  difference: "바뀌는 부분",
  removed: "지우는 줄:",
  added: "넣는 줄:",
  usual: (step) => `${step} 단계는 보통 이렇게 짭니다`,
  usualNote: "구슬을 나선 순서대로 리스트 `line` 하나에 담는 예시 풀이의 일부입니다.",
};
