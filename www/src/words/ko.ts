// Everything the page says, in Korean.

import type { InternalFault, InternalRemark, Phase } from "../../pkg/blizzard.js";
import type { Cast } from "../state/game.ts";
import type { Words } from "./en.ts";

const DIRECTIONS = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };
const KINDS = { blizzard: "블리자드", slide: "이동", explode: "폭발", transform: "변화" };
const castName = ({ direction, distance }: Cast) => `${DIRECTIONS[direction]} ${distance}칸`;
const TOWARDS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const flight = ({ direction, distance }: Cast) => `${TOWARDS[direction]} ${distance}칸`;
const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  wave ? `${wave}차 폭발${kind === "slide" ? " 후 이동" : ""}` : KINDS[kind];

const FORMS = {
  grid: "격자",
  "padded-grid": "여백이 있는 격자",
  line: "리스트",
  "line-with-shark": "상어 칸부터 시작하는 리스트",
};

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
    region: "격자와 재생",
    label: "격자. W, A, S, D로 조준하고 Enter로 시전합니다.",
    line: "같은 구슬을 한 줄로 편 모습",
    numbers: "칸 번호 (N)",
    table: "격자를 위에서부터 한 줄씩. 0은 빈칸입니다.",
    shark: "상어",
    tooLargeForTable:
      "격자가 너무 커서 표로 보여 줄 수 없습니다. 내보내기에서 텍스트로 복사할 수 있습니다.",
    zoomIn: "확대 (+)",
    zoomOut: "축소 (−)",
    zoomFit: "전체 보기 (0)",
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
    onlyHere:
      "이 페이지는 localhost에 있어서 링크가 이 컴퓨터에서만 열립니다. 받는 사람이 자기 페이지의 입력 칸에 링크를 붙여 넣게 하거나, 사이트를 배포하세요.",
    tooLong: "격자가 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요.",
    download: "입력 내려받기",
    badLink: "링크를 열 수 없습니다",
    notShown: "지금 보이는 격자는 공유된 격자가 아닙니다.",
  },

  tools: { best: "최선의 수", make: "편집", show: "내보내기" },
  best: {
    overlay: "마법별 점수 보기",
    hint: "힌트",
    nothingScores: "지금 점수가 나는 마법이 없습니다. 몇 수 앞을 탐색해 보세요.",
    count: "탐색할 마법 수",
    plan: "탐색",
    searching: "탐색하는 중",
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
  make: {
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
    generator: "이 크기로 격자 생성",
    family: "유형",
    families: {
      random: "무작위",
      scoring: "점수가 나는 마법",
      shrinking: "줄어드는 구슬",
      cascade: "연쇄 폭발",
      edge: "끝까지 닿는 연쇄",
      "wipe-out": "모두 사라짐",
      colliding: "부딪치는 연쇄",
      empty: "빈 격자",
      sparse: "구슬 몇 개",
      "last-hit": "마지막 구슬 명중",
      overflow: "넘침",
      deepest: "가장 깊은 연쇄",
    },
    seed: "시드",
    generate: "생성",
    download: (extension) => `${extension} 내려받기`,
  },
  show: {
    png: "격자 PNG",
    castGif: "이 마법 GIF",
    runGif: "전체 GIF",
    cap: (frames) => `GIF는 최대 ${frames}프레임이며, 더 길면 빠르게 재생됩니다.`,
    drawing: "프레임을 그리는 중",
    encoding: "인코딩하는 중",
    nothingToRecord: "아직 녹화할 마법이 없습니다.",
    text: "텍스트로 복사",
    embed: "블로그 삽입 코드 복사",
    embedOnlyHere: "코드가 localhost를 가리키므로 이 컴퓨터에서만 보입니다.",
    openInFull: "크게 보기",
  },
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
      revealed: "최선의 수입니다. 실행 취소를 누르면 내 기록으로 돌아갑니다.",
      over: (score) => `${score}점을 얻었습니다. 되돌리거나 처음부터 다시 해 보세요.`,
      reached: "최고 점수에 도달했습니다!",
      reveal: "정답 보기",
      share: "내 기록 공유",
    },
  },
  check: {
    editor: "내 풀이",
    placeholder: "풀이를 여기에 붙여 넣거나 파일을 끌어다 놓으세요.",
    language: "풀이의 언어",
    otherLanguage: "그 밖의 언어",
    undo: "코드 실행 취소",
    open: "풀이 파일 열기",
    example: "틀린 풀이 예시",
    start: "반례 찾기",
    runsHere: "이 브라우저 안에서 실행하며, 코드는 기기 밖으로 나가지 않습니다.",
    download: (megabytes) => `처음 한 번 ${megabytes} MB를 내려받습니다.`,
    downloadFailed: (reason) => `내려받지 못했습니다(${reason}).`,
    licences: "실행 환경의 라이선스",
    steps: {
      downloading: "실행 환경을 내려받는 중",
      starting: "시작하는 중",
      compiling: "컴파일하는 중",
      testing: "채점하는 중",
      diagnosing: "틀린 입력을 찾았습니다. 흔한 실수와 비교하는 중",
      reducing: "입력을 줄이는 중",
      waiting: "답을 기다리는 중",
    },
    verdicts: {
      passed: "통과했습니다",
      "passed-with-changes": "답은 맞지만 이대로 제출하면 틀립니다",
      "wrong-answer": "틀렸습니다",
      crash: "런타임 에러",
      timeout: "시간 초과",
      "output-limit": "출력 초과",
      "compile-error": "컴파일 에러",
    },
    line: (line) => `${line}번째 줄`,
    said: "에러 메시지",
    passed: (runs) =>
      `예제, 작고 까다로운 입력, 최대 크기까지 생성한 입력 등 ${runs}개를 모두 맞혔습니다. 맞는 풀이라는 증명은 아닙니다.`,
    passedByHand: (runs) =>
      `작은 입력 ${runs}개를 모두 맞혔습니다. 큰 격자는 터미널 명령으로 확인할 수 있습니다.`,
    reduced: "줄인 반례",
    expected: "정답",
    actual: "내 답",
    nothing: "(출력 없음)",
    consistentWith: "이런 실수를 했을 때와 답이 같습니다",
    consistentWithBoth: "두 실수를 함께 했을 때와 답이 같습니다",
    noneFits: "알려진 실수 중에는 들어맞는 것을 찾지 못했습니다.",
    tryPrints: "이 입력에서 단계마다 격자를 출력해 아래에서 비교해 보세요.",
    codeChanged: "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
    fewAnswers: "몇 개의 답만 보고 내린 진단이니 실마리로만 삼으세요.",
    changeFirst: "제출 전에 고칠 것",
    explain: ({ id, explanation }) => EXPLANATIONS[id] ?? explanation,
    parting: "처음 달라지는 곳",
    showOnBoard: "이 단계 보기",
    rightBoard: "정답",
    mistakenBoard: "이 실수를 하면",
    after: (whose, kind, score) => `${whose}: ${KINDS[kind]} 후, ${score}점`,
    differingCells: (cells) => `표시한 칸이 다릅니다: ${cells}`,
    onlyScoreDiffers: "격자는 같지만 점수나 단계가 다릅니다.",
    byHand: {
      help: "이 언어는 브라우저에서 실행할 수 없습니다. 작은 입력을 하나씩 드릴 테니 직접 실행한 답을 적어 주세요. 터미널에서는:",
      title: (number, total) => `입력 ${number} / ${total}`,
      answer: "출력한 답",
      next: "다음",
      crashed: "에러가 남",
      neverEnded: "끝나지 않음",
      back: "이전",
      finish: "여기까지만",
    },
  },
  prints: {
    title: "디버그 출력 비교",
    help: "지금 보이는 입력에 대해 내 프로그램이 출력한 격자나 리스트를 붙여 넣으세요.",
    compare: "비교",
    take: "내 프로그램의 출력 가져오기",
    "no-boards": "격자를 찾지 못했습니다. 지금 보이는 입력에 대해 격자나 구슬 리스트를 출력하세요.",
    "run-too-long": "비교할 격자가 너무 많습니다. 더 작은 입력을 쓰세요.",
    found: (forms, skipped) =>
      `${forms.map(([form, boards]) => `${FORMS[form]} ${boards}개`).join(", ")}를 읽었습니다.${skipped ? ` 구슬이 아닌 ${skipped}개는 건너뛰었습니다.` : ""}`,
    agrees: "모든 출력이 규칙과 일치합니다.",
    differs: (line, moment) =>
      `${line}번째 줄의 출력이 어느 단계와도 맞지 않습니다. 가장 가까운 단계: ${moment}`,
    start: "처음",
    yours: "내 출력",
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
    case "line-too-long":
      return `구슬이 ${it.found}칸인데 격자는 ${it.most}칸뿐입니다.`;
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
      return `건너뛴 기호: ${it.marks}`;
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

/** By the ids of the judge's findings and adaptations. A test checks that none is missing. */
export const EXPLANATIONS: Record<string, string> = {
  "stale-tail":
    "변화 후 구슬이 줄어들면 이전 구슬이 뒤에 그대로 남습니다. 새 구슬을 격자에 다시 쓰는 곳에서 나머지 칸을 모두 0으로 지우는지 보세요.",
  "explode-last-run":
    "맨 끝 그룹이 폭발하지 않습니다. 다른 구슬을 만났을 때만 그룹을 처리하고 있다면, 반복문이 끝난 뒤에 한 번 더 처리하세요.",
  "stack-greedy":
    "그룹을 하나씩 터뜨리고, 다음 그룹을 보기 전에 양옆을 붙입니다. 폭발할 그룹을 먼저 모두 찾은 다음에 빈칸을 채우는지 보세요.",
  "skip-after-explosion":
    "폭발한 그룹 바로 다음 구슬을 그 구슬의 그룹에서 빼고 셉니다. 폭발 직후 인덱스와 개수를 어떻게 초기화하는지 보세요.",
  "tail-run-late":
    "맨 끝 그룹이 다른 폭발이 없을 때만 폭발합니다. 반복문 뒤의 마지막 그룹 처리가 앞에서 폭발했는지에 따라 달라지지 않는지 보세요.",
  "transform-last-run":
    "변화에서 맨 끝 그룹을 빠뜨립니다. (개수, 번호)를 만드는 반복문이 끝난 뒤 남은 그룹을 추가하는지 보세요.",
  "transform-last-single":
    "맨 끝 그룹이 구슬 하나일 때 변화에서 빠뜨립니다. 반복문의 범위와, 마지막 구슬이 앞 구슬과 다를 때의 처리를 보세요.",
  "overflow-kept":
    "마지막 칸을 넘친 구슬을 버리지 않아 나중에 다시 들어옵니다. 변화가 끝난 뒤 구슬을 N×N−1개까지만 남기는지 보세요.",
  "overflow-early":
    "들어갈 수 있는 마지막 한 쌍을 버립니다. 구슬은 정확히 N×N−1개까지 들어가니, 가득 찼는지 검사하는 곳의 <와 ≤를 보세요.",
  "last-cell-unread":
    "나선의 마지막인 왼쪽 위 칸을 읽지 않습니다. 나선 순회가 N×N−1칸을 모두 지나고 끝나는지 보세요.",
  "empty-crash":
    "구슬이 하나도 없을 때 에러가 납니다. 폭발이나 변화에서 비었는지 확인하지 않고 첫 구슬이나 마지막 구슬을 읽는 곳을 찾으세요.",
  "empty-phantom":
    "구슬이 없는데 변화 후 1번 구슬이 생깁니다. 개수를 1로 시작한 채 반복문 뒤에서 마지막 쌍을 추가하지 않는지 보세요.",
  "explode-first-run":
    "1번 칸에서 시작하는 그룹이 폭발하지 않습니다. 개수와 이전 구슬의 초깃값, 그리고 탐색을 한 칸 늦게 시작하지 않는지 보세요.",
  "single-wave":
    "마법 한 번에 폭발이 한 차례만 일어납니다. 더 폭발할 것이 없을 때까지 폭발과 이동을 반복하는지 보세요.",
  "threshold-three":
    "3개짜리 그룹도 폭발합니다. 4개 이상이어야 하니 길이 조건과 개수의 초깃값을 보세요.",
  "score-destroyed":
    "블리자드에 맞은 구슬의 점수가 틀렸습니다(백준은 0점, 코드트리는 번호만큼). 블리자드가 칸을 비우는 곳을 보세요.",
  "score-reset":
    "마법마다 점수가 0부터 다시 시작합니다. 점수나 개수 배열의 초기화가 마법 반복문 바깥에 있는지 보세요.",
  "other-directions":
    "방향 번호를 다른 규칙대로 읽습니다. 백준은 1 위, 2 아래, 3 왼쪽, 4 오른쪽이고 코드트리는 0 오른쪽, 1 아래, 2 왼쪽, 3 위이니 방향 배열을 보세요.",
  "delete-shifts":
    "맞은 구슬을 하나 지울 때마다 리스트가 당겨져 다음에는 엉뚱한 칸이 맞습니다. 먼저 모두 표시해 두거나 바깥쪽부터 지우세요.",
  "pair-order":
    "변화에서 번호를 개수보다 먼저 씁니다. 쌍을 추가하는 곳에서 개수가 먼저인지 보세요.",
  "ignores-input":
    "어떤 입력에도 같은 답을 냅니다. 예제를 코드에 적어 두었거나 표준 입력 대신 파일을 읽지 않는지 보세요.",
  "wants-case-count":
    "테스트 케이스 개수를 먼저 읽는데, 이 문제의 입력에는 없습니다. 첫 입력을 읽는 곳과 케이스 반복문을 지우세요.",
  "other-rule-set":
    "방향 번호와 맞은 구슬의 점수가 다른 규칙을 따릅니다. 규칙을 바꿔 다시 검사하거나, 방향 배열과 블리자드의 점수를 고치세요.",
  "input-file":
    "입력을 파일에서 읽습니다. 여기서는 파일로 넣어 주었지만 채점기는 표준 입력만 줍니다.",
  "output-file": "답을 파일에 씁니다. 채점기는 표준 출력만 읽습니다.",
  "debug-output":
    "답 말고도 출력이 있습니다. 여기서는 마지막 숫자만 보았지만 채점기는 출력 전체를 비교합니다.",
  "case-label": '"#1 28"처럼 케이스 번호를 출력합니다. 채점기는 숫자만 받습니다.',
  "case-count": "케이스 개수를 먼저 읽습니다. 여기서는 넣어 주었지만 채점기는 주지 않습니다.",
};
