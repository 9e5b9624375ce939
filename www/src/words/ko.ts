// Everything the page says, in Korean.

import type { InternalFault, InternalRemark, Phase } from "../../pkg/blizzard.js";
import type { Cast } from "../state/game.ts";
import type { Words } from "./en.ts";

const DIRECTIONS = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };
const KINDS = { blizzard: "블리자드", slide: "이동", explode: "폭발", transform: "변화" };
const castName = ({ direction, distance }: Cast) => `${DIRECTIONS[direction]} ${distance}칸`;
const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  wave ? `${wave}차 폭발${kind === "slide" ? " 후 이동" : ""}` : KINDS[kind];

export const words: Words = {
  otherLanguage: "English",
  theme: "밝은 화면과 어두운 화면 바꾸기",
  close: "닫기",
  copy: "복사",
  copied: "복사했습니다.",
  copyRefused: "브라우저가 클립보드를 막았습니다. 선택된 내용을 직접 복사하세요.",
  cannotSave: "브라우저 저장 공간이 막혀 있거나 가득 차서 작업을 저장하지 못하고 있습니다.",

  board: {
    region: "격자와 재생",
    label: "격자. W, A, S, D로 조준하고 Enter로 시전합니다.",
    line: "같은 구슬을 한 줄로 편 모습",
    numbers: "칸 번호 (N)",
  },
  transport: {
    play: "재생",
    pause: "일시 정지",
    start: "처음으로",
    end: "끝으로",
    back: "한 단계 뒤로",
    forward: "한 단계 앞으로",
    scrub: "재생 위치",
    speed: "속도",
  },
  story: {
    invitation: "상어와 같은 줄의 칸을 눌러 블리자드를 시전하거나, 재생을 누르세요.",
    aim: (cast, points) => `${castName(cast)}으로 시전하면 ${points}점을 얻습니다.`,
    heading: (cast, phase) => `${cast}번째 마법 · ${phaseName(phase)}`,
    blizzard: (cast, marbles, points) =>
      `얼음이 ${castName(cast)}을 날아가${marbles ? ` 구슬 ${marbles}개를 부숩니다. ${points ? `+${points}점` : "점수는 없습니다."}` : "지만 맞는 구슬이 없습니다."}`,
    noBlizzard: "거리가 0이라 아무것도 맞지 않습니다.",
    slide: (cells) => `구슬이 안쪽으로 굴러 빈칸 ${cells}개를 채웁니다.`,
    noSlide: "채울 빈칸이 없습니다.",
    oneRun: (length, marble, points) =>
      `연속한 ${marble}번 구슬 ${length}개가 폭발합니다. +${points}점`,
    manyRuns: (runs, marbles, points) =>
      `그룹 ${runs}개, 구슬 ${marbles}개가 동시에 폭발합니다. +${points}점`,
    transform: (runs, lost) =>
      `그룹 ${runs}개가 (개수, 번호)로 바뀝니다.${lost ? ` 넘치는 구슬 ${lost}개는 사라집니다.` : ""}`,
    noTransform: "변화할 구슬이 없습니다.",
  },
  score: { now: "점수", final: "최종 점수" },
  examples: {
    samples: "예제",
    sample: (number) => `예제 ${number}`,
    cascade: "연쇄 폭발",
    random: "무작위",
    size: "무작위 격자와 연쇄 폭발의 크기",
  },
  rules: {
    label: "규칙",
    boj: "백준 규칙",
    codetree: "코드트리 규칙",
    switchTo: (rules) => `${rules}으로 읽기`,
  },
  input: {
    title: "입력",
    undo: "실행 취소",
    redo: "다시 실행",
    copy: "입력 복사",
    open: "파일 열기",
    empty: "입력이나 공유 링크를 붙여 넣거나 파일을 끌어다 놓으세요.",
    shortened: "너무 길어서 앞부분만 보여 줍니다. 붙여 넣으면 전체가 바뀝니다.",
    place: (line, column) => `${line}번째 줄 ${column}번째 글자`,
    showCells: "칸 보기",
    cases: (cases) => `케이스 ${cases}개`,
    fileTooLarge: (name) => `${name}: 파일이 한도인 16 MiB보다 큽니다.`,
    fileUnreadable: (name) => `${name}: 파일을 읽지 못했습니다.`,
  },
  casts: { title: "마법", none: "아직 없습니다. 격자를 눌러 시전해 보세요.", name: castName },
  share: {
    title: "공유",
    link: "링크",
    copied: "복사했습니다. 격자, 마법, 지금 보는 장면이 모두 들어 있습니다.",
    onlyHere:
      "이 페이지는 localhost에 있어서 링크가 이 컴퓨터에서만 열립니다. 받는 사람이 자기 페이지의 입력 칸에 링크를 붙여 넣게 하거나, 사이트를 배포하세요.",
    tooLong: "격자가 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요.",
    download: "입력 내려받기",
    badLink: "링크를 열 수 없습니다",
    notShown: "지금 보이는 격자는 공유된 격자가 아닙니다.",
  },

  fault: (error) => fault(error.internal_fault),
  remark: (warning) => remark(warning.internal_remark),
};

function fault(it: InternalFault): string {
  switch (it.code) {
    case "no-board":
      return "격자를 찾지 못했습니다. N과 M, 숫자 N개씩 N줄, 마법 M줄이 필요합니다.";
    case "text-too-large":
      return "입력이 한도인 16 MiB보다 큽니다.";
    case "size-too-small":
      return "N은 3 이상이어야 합니다.";
    case "size-too-large":
      return `N은 최대 ${it.most}입니다.`;
    case "even-size":
      return `N은 홀수여야 하는데 ${it.size}입니다.`;
    case "negative-cast-count":
      return "M은 음수일 수 없습니다.";
    case "too-many-casts":
      return `마법이 너무 많습니다. N이 ${it.size}일 때 최대 ${it.most}번입니다.`;
    case "row-length":
      return `이 줄에는 숫자가 ${it.size}개여야 하는데 ${it.found}개입니다.`;
    case "row-count":
      return `격자는 ${it.size}줄이어야 하는데 ${it.found}줄입니다.`;
    case "number-count":
      return `한 줄로 쓴 입력은 숫자가 정확히 ${it.expected}개여야 하는데 ${it.found}개입니다.`;
    case "not-a-number":
      return `숫자가 아닙니다: "${it.found}"`;
    case "bad-marble":
      return `구슬은 1, 2, 3(빈칸은 0)이어야 하는데 ${it.found}입니다.`;
    case "cast-length":
      return `마법은 방향과 거리, 숫자 2개인데 이 줄에는 ${it.found}개가 있습니다.`;
    case "ambiguous-cast":
      return "마법인지 설명인지 알 수 없습니다. 숫자 두 개만 남기거나 줄을 지우세요.";
    case "bad-direction":
      return `방향은 ${it.first}부터 ${it.last}까지인데 ${it.found}입니다.`;
    case "codetree-direction":
      return "백준 규칙에는 방향 0이 없습니다. 코드트리 입력일 수 있습니다.";
    case "boj-direction":
      return "코드트리 규칙에는 방향 4가 없습니다. 백준 입력일 수 있습니다.";
    case "bad-distance":
      return `이 격자에서 거리는 0부터 ${it.most}까지인데 ${it.found}입니다.`;
    case "damaged-link":
      return "링크가 잘렸거나 바뀌었습니다. 링크 전체를 다시 받아 보세요.";
    case "newer-link":
      return "더 새로운 버전에서 만들었거나 내용이 바뀐 링크입니다.";
    case "no-such-case":
      return `그런 케이스가 없습니다. 케이스는 ${it.cases}개입니다.`;
    case "no-such-turn":
      return `그런 차례가 없습니다. 마법은 ${it.casts}번입니다.`;
    case "bad-argument":
      return `${it.name} 값이 올바르지 않습니다.`;
  }
}

function remark(it: InternalRemark): string {
  const never = "채점 데이터에는 이런 입력이 없습니다.";
  switch (it.code) {
    case "gaps":
      return `구슬 사이에 빈칸이 있습니다. ${never}`;
    case "long-run":
      return `처음부터 같은 구슬이 4개 이상 연속합니다. ${never}`;
    case "marked-centre":
      return "가운데는 상어의 칸이라 값을 무시합니다. 채점 데이터에서는 0입니다.";
    case "zero-distance":
      return `거리 0은 아무것도 맞히지 않고 나머지 단계만 진행합니다. ${never}`;
    case "no-casts":
      return "마법이 없습니다. 채점 데이터에는 한 번 이상 있습니다.";
    case "large-board":
      return `N이 ${it.size}입니다. 채점 데이터에서는 최대 ${it.most}입니다.`;
    case "many-casts":
      return `마법이 ${it.found}번입니다. 채점 데이터에서는 최대 ${it.most}번입니다.`;
    case "fewer-casts":
      return `M은 ${it.announced}인데 마법이 ${it.found}줄뿐입니다.`;
    case "extra-casts":
      return `마법이 ${it.found}줄이지만 실제 풀이처럼 처음 ${it.announced}줄만 씁니다.`;
    case "case-count-differs":
      return `케이스가 ${it.announced}개라고 적혀 있는데 ${it.found}개를 찾았습니다.`;
    case "several-cases":
      return `케이스 ${it.cases}개 중 첫 번째입니다.`;
    case "answer-differs":
      return `적혀 있는 답은 ${it.stated}인데 계산한 점수는 ${it.score}입니다.`;
    case "answer-matches":
      return `적혀 있는 답(${it.stated})과 일치합니다.`;
    case "skipped-text":
      return `"${it.first}" 등 입력이 아닌 글 ${it.lines}줄을 건너뛰었습니다.`;
    case "skipped-marks":
      return `기호 ${it.marks} 는 건너뛰었습니다.`;
    case "inferred-size":
      return `N과 M이 없어 격자를 보고 N=${it.size}(으)로 읽었습니다.`;
    case "joined-digits":
      return "붙여 쓴 숫자를 한 자리씩 읽었습니다.";
    case "split-by-count":
      return "숫자의 개수에 맞춰 격자와 마법으로 나누었습니다.";
    case "case-count":
      return "첫 숫자를 케이스 개수로 읽었습니다.";
  }
}
