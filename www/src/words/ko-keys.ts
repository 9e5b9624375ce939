// What each key does, in Korean.

import type { KeyWords } from "./en-keys.ts";

export const words: KeyWords = {
  play: "재생, 일시 정지",
  step: "한 단계 뒤로, 앞으로",
  ends: "처음으로, 끝으로",
  aim: "조준. 다시 누르면 더 멀리",
  point: "이전 칸, 다음 칸 가리키기",
  cast: "조준한 곳에 시전, 가리킨 칸에 그리기",
  cancel: "조준 취소",
  zoom: "확대, 축소, 전체 보기",
  pan: "화면 이동",
  numbers: "칸 번호",
  undo: "실행 취소, 다시 실행",
  check: "반례 찾기에서 코드 검사",
  save: "반례 찾기에서 코드 저장",
  help: "이 목록",
};
