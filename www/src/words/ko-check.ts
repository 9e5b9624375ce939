// What Find my bug says, in Korean.

import type { Adaptation, Advice, CellPlace } from "../../pkg/internal_tools.js";
import type { CheckWords } from "./en-check.ts";
import { KINDS, phaseName } from "./ko.ts";

const gridPlace = ({ row, column }: CellPlace) => `(${row}, ${column})`;

const FORMS = {
  grid: "격자",
  "padded-grid": "여백이 있는 격자",
  line: "리스트",
  "line-with-shark": "상어 칸부터 시작하는 리스트",
};

/** By the ids of the judge's advice and adaptations. */
const EXPLANATIONS: Record<Advice | Adaptation, string> = {
  "print-board": "이 입력에서 단계마다 격자를 출력해 정답 격자와 비교해 보세요.",
  "no-output":
    "아무것도 출력하지 않고 끝납니다. 풀이 함수를 호출하는지, 출력 전에 종료하지 않는지, 출력 버퍼를 flush하는지 보세요.",
  "not-a-number":
    "출력이 정수로 끝나지 않습니다. 괄호나 소수점, 앞자리의 0 없이 점수만 출력하세요.",
  "after-answer":
    "정답을 출력한 뒤에 문제가 생깁니다. 출력 다음에 남은 코드나 추가 입력, 0이 아닌 종료 코드가 있는지 보세요.",
  "memory-fault":
    "잘못된 메모리에 접근합니다. 배열 범위를 벗어난 인덱스, 빈 컨테이너의 front나 back, 끝나지 않는 재귀를 찾아보세요.",
  "out-of-memory":
    "메모리 초과입니다. 무한 루프 안에서 계속 커지는 리스트나, 격자보다 지나치게 큰 배열을 찾아보세요.",
  "exit-status":
    "에러 메시지는 없지만 종료 코드가 0이 아니어서 런타임 에러가 됩니다. main의 반환값과 exit 호출을 보세요.",
  crash: "에러 메시지부터 읽고, 이 입력으로 실행해 그 줄의 값을 확인해 보세요.",
  endless:
    "아주 작은 격자이므로 무한 루프일 가능성이 큽니다. 증가하지 않는 인덱스나 초기화하지 않는 플래그를 찾아보세요.",
  "too-slow":
    "이 격자에서 너무 느리거나 반복문이 끝나지 않습니다. 이동과 그룹 찾기는 구슬을 한 번만 훑어서 끝내야 합니다.",
  flood: "디버그 출력을 지우거나, 무한 루프 안에서 출력하지 않는지 보세요.",
  "input-file":
    "입력을 파일에서 읽습니다. 여기서는 파일로 넣어 주었지만 채점기는 표준 입력만 줍니다.",
  "output-file": "답을 파일에 씁니다. 채점기는 표준 출력만 읽습니다.",
  "debug-output":
    "답 말고도 출력이 있습니다. 여기서는 마지막 숫자만 보았지만 채점기는 출력 전체를 비교합니다.",
  "case-label": '"#1 28"처럼 케이스 번호를 출력합니다. 채점기는 숫자만 받습니다.',
  "package-line":
    "package 선언이 있습니다. 여기서는 지우고 실행했지만 채점기에서는 실행되지 않습니다.",
  "class-name":
    "main이 있는 클래스 이름이 Main이 아닙니다. 여기서는 바꿔서 실행했지만 채점기는 Main만 실행합니다.",
  encoding: "파일이 UTF-8이 아니어서 컴파일러가 읽지 못합니다. 여기서는 변환해서 실행했습니다.",
  "case-count": "케이스 개수를 먼저 읽습니다. 여기서는 넣어 주었지만 채점기는 주지 않습니다.",
};

export const words: CheckWords = {
  check: {
    editor: "내 풀이",
    placeholder: "풀이를 여기에 붙여 넣거나 파일을 끌어다 놓으세요.",
    language: "풀이의 언어",
    readAsCpp: "C로는 컴파일되지 않아 C++로 읽었습니다.",
    linesCutShort: "틀린 줄을 끝까지 찾지 못하고 멈췄습니다. 반례 찾기를 다시 눌러 보세요.",
    otherLanguage: "그 밖의 언어",
    undo: "코드 실행 취소",
    detectRules: "규칙 자동 감지",
    judgedBy: (rules) => `${rules}으로 채점했습니다.`,
    switchedRules: (rules) => `${rules}에서 답을 더 많이 맞혀 그 규칙으로 채점했습니다.`,
    open: "풀이 파일 열기(여러 개 가능)",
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
      locating: "문제가 된 줄을 찾는 중",
      timing: "기준 풀이의 시간을 재는 중",
      running: "실행하는 중",
      watching: "격자를 따라가는 중",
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
    lines: (listed) => `${listed}번째 줄`,
    run: "이 입력으로 실행",
    invitation:
      "풀이를 붙여 넣고 반례 찾기를 누르세요. 틀리는 작은 입력을 찾은 다음, 프로그램 속 격자를 따라가며 어느 줄에서 틀리는지 보여 줍니다.",
    shouldBe: (actual, expected) => `: 내 답 ${actual}, 정답 ${expected}`,
    samples: "예제",
    sample: (number, isRight) =>
      `예제 ${number}: ${isRight === undefined ? "실행 안 함" : isRight ? "맞음" : "틀림"}`,
    trial: {
      right: "이 입력에서는 맞았습니다",
      failed: (verdict) => `이 입력의 결과: ${verdict}`,
      outside: "맞는 풀이도 다른 답을 낼 수 있습니다.",
      translated: (rules) => `입력의 방향 번호를 ${rules}에 맞게 바꿔서 실행했습니다.`,
      time: "브라우저에서 걸린 시간",
      output: "출력",
    },
    said: "에러 메시지",
    passed: ({ samples, pack, generated, largestSize, mostCasts }) =>
      `예제 ${samples}개, 작은 경계 입력 ${pack}개, 생성한 입력 ${generated}개(최대 N=${largestSize}, M=${mostCasts})를 모두 맞혔습니다.`,
    notJudged:
      "메모리와 실제 채점기의 시간 제한은 검사하지 않았습니다. 맞는 풀이라는 증명은 아닙니다.",
    slowest: (size, casts, milliseconds) =>
      `가장 오래 걸린 입력(N=${size}, M=${casts})은 ${milliseconds} ms였습니다.`,
    ratio: (ratio) => `같은 환경에서 실행한 기준 풀이의 ${ratio}배입니다.`,
    tooSlow:
      "채점기에서는 시간 초과가 날 수 있습니다. 이동과 그룹 찾기는 구슬을 한 번만 훑어서 끝내야 합니다.",
    showInput: "이 입력 보기",
    shareVerdict: "결과 공유",
    also: (verdict) => `다른 입력에서: ${verdict}`,
    reduced: "반례",
    unreduced: "반례(더 줄이지 못함)",
    runAgain: "다시 실행하면",
    noScore: "점수 출력 없음",
    expected: "정답",
    actual: "내 답",
    nothing: "(출력 없음)",
    consistentWith: {
      alone: "의심되는 원인",
      together: "의심되는 원인(여러 실수가 겹침)",
      partly: "의심되는 원인",
    },
    or: "또는:",
    thereIsMore: "이것만으로는 설명되지 않는 오답도 있습니다. 다른 실수가 더 있습니다.",
    thisIsMore: "위 실수는 다른 입력에서 드러났고, 이 반례는 또 다른 실수 때문에 틀립니다.",
    finding: ({ ko }) => ko,
    noneFits: "알려진 실수 중에는 일치하는 것이 없습니다.",
    tryPrints: "이 입력에서 단계마다 격자를 출력해 아래에서 비교해 보세요.",
    codeChanged: "검사한 뒤에 코드나 설정이 바뀌었습니다",
    earlierVerdict: (verdict) =>
      `바뀌기 전 결과: ${verdict}. 지금 코드의 결과를 보려면 다시 검사하세요.`,
    printedFirst: "출력의 앞부분",
    cannotRun: "이 프로그램은 여기서 실행할 수 없습니다",
    notYourFault: "브라우저의 실행 환경에 없는 기능을 씁니다. 풀이가 틀렸다는 뜻은 아닙니다.",
    startFailed: (reason) => `이 브라우저에서 실행 환경을 시작하지 못했습니다(${reason}).`,
    otherWays: "내 컴퓨터에서 실행해 답을 적어 넣거나, 터미널에서 검사할 수 있습니다:",
    fewAnswers: "몇 개의 답만 보고 내린 진단이니 실마리로만 삼으세요.",
    changeFirst: "제출 전에 고칠 것",
    explain: ({ id }) => EXPLANATIONS[id],
    divergence: "처음 달라지는 곳",
    showOnBoard: "이 단계 보기",
    rightBoard: "정답",
    mistakenBoard: "이 실수를 하면",
    after: (whose, kind, score) => `${whose}: ${KINDS[kind]} 후, ${score}점`,
    subject: {
      fromPlay: "입력: 시뮬레이션 탭의 내 입력",
      counterexample: "입력: 검사에서 찾은 입력",
      typed: "입력: 직접 쓴 입력",
      trueRun: "이 입력을 규칙대로 진행한 모습",
      openInPlay: "시뮬레이션 탭에서 열기",
      showPlay: "시뮬레이션 탭의 입력 가져오기",
    },
    typedAnswers: {
      start: "답 직접 입력하기",
      rightSoFar: (runs, total) =>
        `입력 ${total}개 중 ${runs}개까지 맞혔습니다. 아직 통과는 아닙니다.`,
      goOn: "나머지 입력에도 답하면 어떤 실수인지 알 수 있는 경우가 많습니다.",
      passed: (runs) =>
        `작은 입력 ${runs}개를 모두 맞혔습니다. 큰 격자는 터미널 명령으로 확인할 수 있습니다.`,
      help: "이 언어는 이 사이트에서 실행할 수 없습니다. 작은 입력을 하나씩 드릴 테니 직접 실행한 답을 적어 주세요. 터미널에서는:",
      title: (number, total) => `입력 ${number} / ${total}`,
      answer: "출력한 답",
      next: "다음",
      crash: "런타임 에러",
      timeout: "시간 초과",
      back: "이전",
      finish: "여기서 끝내기",
    },
  },
  group: {
    chooseFolder: "폴더 검사",
    title: (done, total) => `풀이 ${total}개 중 ${done}개 검사함`,
    columns: { file: "파일", verdict: "결과", mistake: "의심되는 원인", link: "링크" },
    open: "열기",
    openCode: (name) => `${name} 편집기에서 열기`,
    states: {
      waiting: "대기 중",
      checking: "검사 중",
      stopped: "검사 안 함",
      unreadable: "파일을 읽을 수 없음",
      "not-runnable": "여기서 실행할 수 없는 언어",
    },
    andMore: "다른 실수도 있습니다.",
    slow: (ratio) => `느림: 기준 풀이의 ${ratio}배.`,
    copy: "표 복사",
    resume: "나머지 검사",
    close: "닫기",
    none: "풀이 파일이 없습니다. .py, .cpp, .c, .java, .js 파일을 검사할 수 있습니다.",
    tooMany: (files, most) => `풀이가 ${files}개입니다. 한 번에 ${most}개까지 검사할 수 있습니다.`,
    busy: "검사가 진행 중입니다. 끝나기를 기다리거나 먼저 중지하세요.",
  },
  shared: {
    title: (verdict) => `공유된 결과: ${verdict}`,
    actual: "프로그램의 답",
    source: "이 입력에 대해 링크에 담겨 온 결과입니다. 코드는 링크에 들어 있지 않습니다.",
    unreadable:
      "링크에 담긴 채점 결과가 잘렸거나 더 새로운 버전의 것이어서 읽을 수 없습니다. 격자는 온전합니다.",
  },
  watch: {
    moment: (cast, phase) =>
      cast === 0 ? "첫 마법 전에" : `${cast}번째 마법의 ${phaseName(phase)} 뒤에`,
    board: (moment, variable, cell) =>
      `${moment} \`${variable}\`의 ${cell.row ? gridPlace(cell) : `격자를 넘친 ${cell.cell}번`} 칸이 다릅니다.`,
    look: (name, listed) => `${name && `\`${name}()\`의 `}${listed}번째 줄을 보세요.`,
    lookAlso: (listed) => `그다음은 ${listed}번째 줄입니다.`,
    firstCell: ({ cell, row, column }) =>
      row ? `1부터 세어 ${row}행 ${column}열, ${cell}번 칸입니다.` : "",
    cell: (cell) => `${cell.cell}번${cell.row ? ` ${gridPlace(cell)}` : ""}`,
    otherCells: (listed) => `그 밖에 다른 칸: ${listed}`,
    writer: (line) => `이 칸에 마지막으로 쓴 곳은 ${line}번째 줄입니다.`,
    noWriter: "이 단계에서는 이 칸에 새 값을 쓴 줄이 없습니다.",
    spiral: (variable, cell) => `내 나선(\`${variable}\`)이 ${cell}번 칸에서 어긋납니다.`,
    spiralDetail: (right, found) =>
      `이 칸의 위치는 1부터 세어 ${gridPlace(right)}입니다. ${found ? `내 나선에서는 ${gridPlace(found)}입니다.` : "내 나선에는 이 칸이 없거나 격자 밖에 있습니다."}`,
    longSpiral: (variable) => `내 나선(\`${variable}\`)이 마지막 칸을 지나서도 이어집니다.`,
    longSpiralDetail: (last, again) =>
      `나선은 왼쪽 위의 ${last}번 칸에서 끝나야 합니다. 내 나선은 그 뒤에 ${gridPlace(again)} 칸을 한 번 더 읽습니다(행과 열은 1부터 셉니다).`,
    score: (cast, variable, found, expected) =>
      `${cast}번째 마법 뒤에 격자는 맞지만 \`${variable}\`의 값이 틀렸습니다(내 값 ${found}, 맞는 값 ${expected}).`,
    answer: "마지막 폭발까지 격자는 맞는데 답이 틀렸습니다.",
    notFollowed: "격자를 따라가지 못했습니다. 알아볼 수 있는 형태로 격자를 담은 변수가 없습니다.",
    onlyRead: (variable) =>
      `\`${variable}\`에는 입력한 격자가 그대로 들어 있습니다. 그 뒤로는 따라가지 못했습니다.`,
    agreesUpTo: (moment) => `내 격자가 맞는 것을 마지막으로 확인한 곳: ${moment}.`,
    rightSpiral: (variable) => `내 나선(\`${variable}\`)은 맞습니다.`,
    otherInput: "가장 작은 반례가 아니라, 역시 답이 틀리는 다음 입력에서 확인한 내용입니다.",
    noLines: "답이 어디서 틀리는지는 실행 기록에서 찾지 못했습니다.",
    unwatchable: {
      "too-large": (size) => `프로그램의 격자는 N이 ${size} 이하일 때 볼 수 있습니다.`,
      "too-long": (_size, lines) =>
        `실행이 너무 길어 따라갈 수 없습니다. ${lines.toLocaleString("ko")}줄까지 기록합니다.`,
      "timed-out": () => "시간 초과로 끝난 실행이라 격자를 따라갈 수 없습니다.",
      untraceable: () => "이 프로그램은 실행을 기록할 수 없어 격자를 볼 수 없습니다.",
      changed: () =>
        "실행을 기록하면 프로그램의 동작이 달라져서 줄을 표시하지 않습니다. 초기화하지 않은 값을 쓰는지 보세요.",
    },
    yours: (variable) => `내 ${variable}`,
    byTheRules: "규칙대로",
    reading: "격자 읽기",
    spiralStep: "나선",
    underWay: "진행 중",
    agrees: "일치",
    differs: "다름",
    line: (line) => `${line}번째 줄`,
    phaseBack: "내 격자를 한 단계 뒤로 (←)",
    phaseForward: "내 격자를 한 단계 앞으로 (→)",
    writeBack: "이전 변경 (Shift+←)",
    writeForward: "다음 변경 (Shift+→)",
    play: "내 격자 재생",
    pause: "내 격자 일시 정지",
    timeline: "내 프로그램이 격자를 바꾼 순서",
    variable: "살펴볼 변수",
    firstDifference: "처음 달라지는 곳",
  },
  prints: {
    title: "디버그 출력 비교",
    help: "지금 보이는 입력에 대해 내 프로그램이 출력한 격자나 리스트를 붙여 넣으세요.",
    compare: "비교",
    "no-boards": "격자를 찾지 못했습니다. 지금 보이는 입력에 대해 격자나 구슬 리스트를 출력하세요.",
    "run-too-long": "비교할 격자가 너무 많습니다. 더 작은 입력을 쓰세요.",
    found: (forms, skipped) =>
      `${forms.map(([form, boards]) => `${FORMS[form]} ${boards}개`).join(", ")}를 읽었습니다.${skipped ? ` 구슬이 아닌 ${skipped}개는 건너뛰었습니다.` : ""}`,
    agrees: "모든 출력이 마지막 단계까지 규칙과 일치합니다.",
    stopsEarly: (moment) => `출력은 규칙과 일치하지만 중간에 끝납니다(마지막 출력: ${moment}).`,
    rightScore: (score) => `마지막에 출력한 점수(${score})는 맞습니다.`,
    noScore: (score) => `최종 점수는 찾지 못했습니다. 정답은 ${score}입니다.`,
    wrongScore: (line, printed, score, moment) =>
      `${line}번째 줄의 마지막 수는 ${printed}인데 정답은 ${score}입니다. 격자가 일치하는 마지막 단계: ${moment}`,
    unfinished: (line, undone, moment) =>
      `${line}번째 줄의 출력은 ${undone}. 끝나지 않은 단계: ${moment}`,
    undone: {
      blizzard: "블리자드라고 적혀 있지만 파괴되어야 할 구슬이 남아 있습니다",
      slide: "이동이라고 적혀 있지만 빈칸이 남아 있습니다",
      explode: "폭발이라고 적혀 있지만 4개 이상 연속한 구슬이 남아 있습니다",
      transform: "변화라고 적혀 있지만 구슬이 그대로입니다",
    },
    matches: "일치하는 출력",
    matched: (line, moment) => `${line}번째 줄: ${moment}`,
    repeats: "앞의 출력과 같음",
    skips: (phases) => `${phases}개 단계 건너뜀`,
    earlier: (prints) => `앞의 출력 ${prints}개는 생략`,
    differs: (line, moment) =>
      `${line}번째 줄의 출력이 어느 단계와도 맞지 않습니다. 가장 가까운 단계: ${moment}`,
    start: "처음",
    yours: "내 출력",
  },
};
