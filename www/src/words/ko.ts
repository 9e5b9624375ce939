// What the page says, in Korean.

import type { Cast, Phase } from "../../pkg/blizzard.js";
import type { Words } from "./en.ts";
import { fault, remark } from "./ko-engine.ts";

const DIRECTIONS = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };
export const KINDS = { blizzard: "블리자드", slide: "이동", explode: "폭발", transform: "변화" };
const castName = ({ direction, distance }: Cast) => `${DIRECTIONS[direction]} ${distance}칸`;
const TOWARDS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const flight = ({ direction, distance }: Cast) => `${TOWARDS[direction]} ${distance}칸`;
export const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  wave ? `${wave}차 폭발${kind === "slide" ? " 후 이동" : ""}` : KINDS[kind];

export const words: Words = {
  otherLanguage: "English",
  theme: "밝은 화면과 어두운 화면 바꾸기",
  close: "닫기",
  stop: "중지",
  loading: "불러오는 중…",
  tryAgain: "다시 시도",
  reload: "페이지 새로 고침",
  newRelease: "새 버전이 준비되었습니다. 작업은 저장되어 있습니다.",
  failed: (reason) => `실패했습니다(${reason}).`,
  tabs: { play: "실행", check: "반례 찾기", learn: "배우기" },
  copy: "복사",
  copied: "복사했습니다.",
  copyRefused: "브라우저가 클립보드를 막았습니다. 선택된 내용을 직접 복사하세요.",
  cannotSave: "브라우저 저장 공간이 막혀 있거나 가득 차서 작업을 저장하지 못하고 있습니다.",

  board: {
    differingCells: (cells) => `표시한 칸이 다릅니다: ${cells}`,
    onlyScoreDiffers: "격자는 같지만 점수나 단계가 다릅니다.",
    region: "격자와 재생",
    label: "격자. W, A, S, D로 조준하고 Enter로 시전합니다.",
    line: "같은 구슬을 한 줄로 편 모습",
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
      `마법 ${most}번을 모두 썼습니다. 실행 취소를 하거나 앞 단계로 돌아가 시전하세요.`,
    "read-only": () => "보기 전용 격자입니다. 시전은 실행 탭에서 할 수 있습니다.",
  },
  recent: {
    title: "최근",
    inputs: "최근 입력",
    solutions: "최근 풀이",
    none: "아직 없습니다. 다른 내용으로 바뀌면 이전 내용이 여기에 남습니다.",
    others: "수정 전 버전, 링크, 생성한 격자",
    lines: (lines) => `${lines}줄`,
    size: (own, others, large) =>
      `직접 쓴 것 ${own}개와 그 밖의 것 ${others}개를 이 브라우저에 보관합니다. ${large.toLocaleString("ko")}자가 넘는 것은 하나만 보관합니다.`,
    tooLong:
      "이전 내용이 너무 커서 최근 목록에 넣지 못했습니다. 페이지를 닫기 전에는 실행 취소로 되돌릴 수 있습니다.",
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
    start: "처음 상태입니다. 재생을 눌러 진행을 보세요.",
    onceComplete: (cast) => `${cast}번째 마법이 끝난 뒤`,
    aim: (cast, points) => `${flight(cast)} 시전하면 ${points}점을 얻습니다.`,
    heading: (cast, phase) => `${cast}번째 마법 · ${phaseName(phase)}`,
    blizzard: (cast, marbles, points) =>
      `얼음이 ${flight(cast)} 날아가${marbles ? ` 구슬 ${marbles}개를 부숩니다. ${points ? `+${points}점` : "점수는 없습니다."}` : "지만 맞는 구슬이 없습니다."}`,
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
  score: { now: "점수", final: "최종 점수", oldFinal: "이전 격자의 최종 점수" },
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
    place: (line, column) => `${line}행 ${column}열`,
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
    withVerdict: "링크에는 채점 결과(두 답과 진단)도 담깁니다. 코드는 담기지 않습니다.",
    onlyHere:
      "이 페이지는 localhost에 있어서 링크가 이 컴퓨터에서만 열립니다. 받는 사람이 자기 페이지의 입력 칸에 링크를 붙여 넣게 하거나, 사이트를 배포하세요.",
    tooLong: "격자가 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요.",
    download: "입력 내려받기",
    badLink: "링크를 열 수 없습니다",
    notShown: "지금 보이는 격자는 공유된 격자가 아닙니다.",
  },

  tools: { best: "최선의 수", edit: "편집", export: "내보내기" },
  best: {
    overlay: "마법별 점수 보기",
    hint: "힌트",
    nothingScores: "지금 점수가 나는 마법이 없습니다. 몇 수 앞을 탐색해 보세요.",
    count: "탐색할 마법 수",
    plan: "탐색",
    searching: "탐색하는 중",
    startsAt: (turn) => (turn ? `${turn}번째 마법 뒤부터` : "처음부터"),
    found: (score, isProved) =>
      `+${score}점, ${isProved ? "최선임이 증명되었습니다" : "지금까지 찾은 최고 점수이며 최선이라는 증명은 없습니다"}.`,
    play: "이대로 시전",
  },
  keys: {
    title: "단축키",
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
    help: "이 목록",
  },
  edit: {
    paint: "그리기",
    painting: "격자를 누르거나 끌어서 그립니다. 같은 구슬을 다시 고르면 그리기가 끝납니다.",
    brush: (marble) => (marble ? `${marble}번 구슬 그리기` : "지우기"),
    line: "상어에서부터 한 줄로",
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
    download: (extension) => `${extension} 내려받기`,
  },
  export: { openInFull: "크게 보기" },
  learn: {
    sections: { lesson: "규칙", methods: "구현 방법", challenge: "오늘의 도전" },
    tryIt: "해 보기:",
    back: "이전",
    next: "다음",
    again: "처음부터",
    steps: {
      spiral: {
        title: "나선은 한 줄이다",
        text: "칸 번호는 상어에서 바깥으로 감겨 나가는 통로를 따라 붙습니다. 통로를 곧게 펴면 격자 아래의 한 줄이 됩니다. 블리자드의 조준을 빼면 모든 규칙이 이 줄에 대한 것입니다.",
        task: "줄에서 10번 칸을 찾아 격자의 어디인지 확인하세요.",
        done: "10번 칸은 바깥 고리에 있습니다. 격자에서 이웃한 칸도 줄에서는 멀 수 있습니다.",
      },
      blizzard: {
        title: "블리자드",
        text: "마법에는 방향과 거리가 있습니다. 얼음은 벽을 뚫고 곧게 날아가며 지나는 칸을 모두 비웁니다. 이렇게 부서진 구슬은 점수가 없습니다.",
        task: "두 칸을 날아가는 블리자드를 시전하세요.",
        done: "맞은 칸은 격자에서는 이웃이지만 줄에서는 떨어져 있습니다.",
      },
      slide: {
        title: "이동",
        text: "빈칸이 없어질 때까지 구슬이 상어 쪽으로 굴러갑니다. 순서는 그대로이므로 코드에서는 리스트에서 0을 빼기만 하면 됩니다.",
        task: "한 단계 앞으로 가 보세요.",
        done: "구슬마다 자기 앞의 빈칸 수만큼 움직였습니다.",
      },
      waves: {
        title: "폭발은 동시에",
        text: "4개 이상 연속한 그룹은 모두 같은 순간에 폭발하고, 구슬마다 번호만큼 점수를 얻습니다. 그다음 이동하고 다시 반복합니다. 하나씩 터뜨리면 구슬이 너무 일찍 만납니다.",
        task: "두 방식의 폭발을 끝까지 넘겨 보세요.",
        done: "규칙대로는 40점, 하나씩 터뜨리면 38점입니다. 예제 네 개로는 이 실수를 찾을 수 없습니다.",
      },
      transform: {
        title: "변화",
        text: "더 폭발할 것이 없으면 그룹마다 구슬 두 개, 즉 개수와 번호로 바뀝니다. 여기서 그룹은 2 2 2, 1, 3 3입니다.",
        task: "새 구슬 여섯 개를 말해 본 뒤 한 단계 앞으로 가서 확인하세요.",
        done: "3 2, 1 1, 2 3입니다. 줄이 짧아질 수도 있으니 이전 칸은 꼭 지우세요.",
      },
      overflow: {
        title: "넘침",
        text: "구슬 하나짜리 그룹은 둘이 되므로 줄은 대개 길어집니다. 칸은 N×N−1개뿐이고, 들어가지 못한 구슬은 영영 사라집니다.",
        task: "아무 블리자드나 시전하고 왼쪽 위 구석을 보세요.",
        done: "블리자드, 이동, 폭발, 변화. 이것이 문제의 전부입니다.",
      },
    },
    nextExplosion: "다음 폭발",
    together: (score) => `동시에: ${score}점`,
    singly: (score) => `하나씩: ${score}점`,
    methods: {
      flat: {
        name: "1차원 리스트",
        first: "list",
        second: "next",
        code: [
          "list = 나선을 따라 읽은 칸들",
          "마법마다:",
          "맞은 칸을 0으로 만든다",
          "폭발이 없을 때까지:",
          "0을 빼고 list를 다시 만든다",
          "list의 그룹마다:",
          "4개 이상이면 점수를 더하고 0으로",
          "그룹마다 next에 개수, 번호를 넣는다",
          "list = next의 앞 N×N−1개",
          "list를 나선을 따라 격자에 쓴다",
        ],
      },
      walk: {
        name: "격자 순회",
        first: "큐 (왼쪽이 앞)",
        second: "스택 (오른쪽이 위)",
        code: [
          "마법마다:",
          "맞은 칸을 비운다",
          "이동 → (폭발 → 이동) 반복 → 변화",
          "이동:",
          "나선을 돌며 구슬을 큐에 담는다",
          "다시 돌며 큐에서 꺼내 놓는다",
          "폭발과 변화는 스택을 들고 돈다:",
          "구슬을 쌓는다. 번호가 바뀌면 그룹 끝",
          "폭발: 4개 이상이면 득점하고 칸을 비운다",
          "변화: 개수, 번호를 큐에 담고 끝에 놓는다",
        ],
      },
    },
    cursor: (cell, heading, walked, leg) =>
      `커서는 ${cell}번 칸, ${TOWARDS[heading]} ${walked}/${leg}칸`,
    challenge: {
      text: (casts) =>
        `오늘은 모두 같은 격자를 받습니다. 마법 ${casts}번으로 최고 점수에 도전하세요.`,
      par: (score) => `증명된 최고 점수는 ${score}점입니다.`,
      left: (score, casts) => `지금 ${score}점, 남은 마법 ${casts}회.`,
      revealed: "최선의 수입니다. 실행 취소를 누르거나 격자에 시전하면 내 기록으로 돌아갑니다.",
      over: (score) => `${score}점을 얻었습니다. 되돌리거나 처음부터 다시 해 보세요.`,
      newDay: "날짜가 바뀌어 새 격자가 나왔습니다.",
      reached: "최고 점수에 도달했습니다!",
      reveal: "정답 보기",
      share: "내 기록 공유",
    },
  },
  fault,
  remark,
};
