// What the page says, in Korean.

import type { Cast, Phase } from "../../pkg/blizzard.js";
import type { Words } from "./en.ts";
import { fault, remark } from "./ko-engine.ts";

const DIRECTIONS = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };
const KINDS = { blizzard: "블리자드", slide: "이동", explode: "폭발", transform: "변화" };
const castName = ({ direction, distance }: Cast) => `${DIRECTIONS[direction]} ${distance}칸`;
export const TOWARDS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const flight = ({ direction, distance }: Cast) => `${TOWARDS[direction]} ${distance}칸`;
export const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  wave ? `${wave}차 폭발${kind === "slide" ? " 후 이동" : ""}` : KINDS[kind];

export const words: Words = {
  pitch: {
    text: "백준 21611 마법사 상어와 블리자드, 내 코드의 반례와 틀린 줄을 찾아 줍니다.",
    action: "내 코드 검사하기 →",
  },
  otherLanguage: "English",
  theme: "라이트·다크 모드 전환",
  close: "닫기",
  stop: "중지",
  loading: "불러오는 중…",
  tryAgain: "다시 시도",
  reload: "페이지 새로 고침",
  newRelease: "새 버전이 준비되었습니다.",
  failed: (reason) => `실패했습니다(${reason}).`,
  downloadFailed: (status) =>
    status
      ? `다운로드에 실패했습니다(${status}).`
      : "다운로드에 실패했습니다. 인터넷 연결을 확인하세요.",
  tabs: { play: "시뮬레이션", check: "반례 찾기", learn: "배우기" },
  copy: "복사",
  copied: "복사했습니다.",
  copyRefused: "브라우저가 클립보드를 막았습니다. 선택된 내용을 직접 복사하세요.",
  cannotSave: "브라우저 저장 공간이 막혀 있거나 가득 차서 작업을 저장하지 못하고 있습니다.",
  outdated: "새 버전이 실행되어 이 탭에서는 최근 목록에 저장할 수 없습니다.",

  board: {
    differingCells: (cells) => `서로 다른 칸: ${cells}번`,
    onlyScoreDiffers: "격자는 같지만 점수나 단계가 다릅니다.",
    region: "격자와 재생",
    label: "격자. W, A, S, D로 조준하고 Enter로 시전합니다.",
    cell: (cell, row, column) => `${cell}번 칸 · ${row}행 ${column}열`,
    line: "구슬을 칸 번호 순서대로 1차원으로 편 모습",
    numbers: "칸 번호 (N)",
    table: "격자를 위에서부터 한 줄씩. 0은 빈칸입니다.",
    shark: "상어",
    tooLargeForTable:
      "격자가 너무 커서 표로 보여 줄 수 없습니다. 내보내기에서 텍스트로 복사할 수 있습니다.",
    zoom: { plus: "확대 (+)", minus: "축소 (−)", fit: "전체 보기 (0)" },
    readOnlyLabel: "격자",
    old: {
      title: "이전 격자",
      text: "입력에 오류가 있어 마지막으로 읽은 격자를 보여 줍니다.",
      goBack: "이 격자의 입력으로 돌아가기",
      useAnyway: "이전 격자로 계속",
    },
  },
  refusals: {
    "old-board": () => "이전 격자입니다. 입력한 내용이 사라지지 않도록 오류부터 고쳐 주세요.",
    "cast-limit": (most) =>
      `마법 ${most}회를 모두 썼습니다. 실행 취소를 하거나 앞 단계로 돌아가 시전하세요.`,
    "read-only": () => "보기 전용 격자입니다. 시전은 시뮬레이션 탭에서 할 수 있습니다.",
  },
  recent: "최근",
  transport: {
    play: "재생",
    pause: "일시 정지",
    start: "처음으로",
    end: "끝으로",
    back: "한 단계 뒤로",
    forward: "한 단계 앞으로",
    scrub: "재생 위치",
    speed: "속도",
    counter: (cast, casts) => `마법 ${casts}회 중 ${cast}번째`,
  },
  story: {
    painting: "격자를 누르거나 끌어서 그립니다. 같은 구슬을 다시 고르면 그리기가 끝납니다.",
    invitation: "상어와 같은 행이나 열의 칸을 눌러 블리자드를 시전하거나, 재생을 누르세요.",
    start: "처음 상태입니다. 재생을 눌러 진행을 보세요.",
    onceComplete: (cast) => `${cast}번째 마법이 끝난 뒤`,
    aim: (cast, points) => `${flight(cast)} 시전하면 ${points}점을 얻습니다.`,
    heading: (cast, phase) => `${cast}번째 마법 · ${phaseName(phase)}`,
    blizzard: (cast, marbles, points) =>
      `얼음 파편이 ${flight(cast)} 날아가${marbles ? ` 구슬 ${marbles}개를 파괴합니다. ${points ? `+${points}점` : "점수는 없습니다."}` : "지만 맞는 구슬이 없습니다."}`,
    noBlizzard: "거리가 0이라 아무것도 맞지 않습니다.",
    slide: (cells) => `구슬이 안쪽으로 이동해 빈칸 ${cells}개를 채웁니다.`,
    noSlide: "채울 빈칸이 없습니다.",
    oneRun: (length, marble, points) =>
      `연속한 ${marble}번 구슬 ${length}개가 폭발합니다. +${points}점`,
    manyRuns: (runs, marbles, points) =>
      `그룹 ${runs}개, 구슬 ${marbles}개가 동시에 폭발합니다. +${points}점`,
    transform: (runs, lost) =>
      `그룹 ${runs}개가 (개수, 번호)로 바뀝니다.${lost ? ` 넘치는 구슬 ${lost}개는 사라집니다.` : ""}`,
    noTransform: "변화할 구슬이 없습니다.",
  },
  score: { now: "점수", final: "최종 점수", oldFinal: "이전 격자의 최종 점수" },
  examples: {
    samples: "예제",
    sample: (number) => `예제 ${number}`,
    cascade: "연쇄 폭발",
    random: "랜덤",
    size: "랜덤 격자의 크기",
  },
  rules: {
    label: "규칙",
    boj: "백준 규칙",
    codetree: "코드트리 규칙",
    changed: (rules) => `바로 전 입력과 달리 ${rules}으로 읽었습니다.`,
    switchTo: (rules) => `${rules}으로 읽기`,
  },
  input: {
    title: "입력",
    undo: "실행 취소",
    redo: "다시 실행",
    copy: "입력 복사",
    open: "파일 열기",
    invitation: "내 입력이나 공유 링크를 여기에 붙여 넣으세요.",
    empty: "입력이나 공유 링크를 붙여 넣거나 파일을 끌어다 놓으세요.",
    reading: "입력을 읽는 중…",
    shortened: "너무 길어서 앞부분만 보여 줍니다. 붙여 넣으면 전체가 바뀝니다.",
    place: (line, column) => `${line}번째 줄, ${column}번째 글자`,
    showCells: "칸 보기",
    cases: (cases) => `케이스 ${cases}개`,
    caseOf: (shown, cases) => `케이스 ${cases}개 중 ${shown}번째`,
    fileTooLarge: (name) => `${name}: 파일이 한도인 16 MiB보다 큽니다.`,
    fileUnreadable: (name) => `${name}: 파일을 읽지 못했습니다.`,
  },
  casts: {
    title: "마법",
    columns: ["d s", "방향·거리", "점수", "누적"],
    none: "아직 없습니다. 격자를 눌러 시전해 보세요.",
    name: castName,
    phase: (phase) => (phase.kind === "slide" ? KINDS.slide : phaseName(phase)),
  },
  share: {
    title: "공유",
    link: "링크",
    copied: "복사했습니다. 격자, 마법, 지금 보는 장면이 모두 들어 있습니다.",
    copiedStep: "복사했습니다. 링크를 열면 이 화면이 나옵니다.",
    withVerdict: "링크에는 채점 결과(두 답과 진단)도 담깁니다. 코드는 담기지 않습니다.",
    onlyHere:
      "이 페이지는 localhost에 있어서 링크가 이 컴퓨터에서만 열립니다. 받는 사람이 자기 페이지의 입력 칸에 링크를 붙여 넣게 하거나, 사이트를 배포하세요.",
    tooLong: "격자가 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요.",
    download: "입력 다운로드",
    badLink: "링크를 열 수 없습니다",
    notShown: "지금 보이는 격자는 공유된 격자가 아닙니다.",
  },

  tools: { best: "최고 점수 찾기", edit: "편집", export: "내보내기", more: "더 보기" },
  keys: "단축키",
  export: { openInFull: "크게 보기" },
  fault,
  remark,
};
