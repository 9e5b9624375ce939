// Korean for the codes of the engine and the judge.

import type { InternalFault, InternalRemark } from "../../pkg/blizzard.js";
import type { Adaptation, FindingId } from "../../pkg/internal_tools.js";

export function fault(it: InternalFault): string {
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

export function remark(it: InternalRemark): string {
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

/** By the ids of the judge's findings and adaptations. */
export const EXPLANATIONS: Record<FindingId | Adaptation, string> = {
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
  "package-line":
    "package 선언이 있습니다. 여기서는 지우고 실행했지만 채점기에서는 실행되지 않습니다.",
  "class-name":
    "main이 있는 클래스 이름이 Main이 아닙니다. 여기서는 바꿔서 실행했지만 채점기는 Main만 실행합니다.",
  encoding: "파일이 UTF-8이 아니어서 컴파일러가 읽지 못합니다. 여기서는 변환해서 실행했습니다.",
  "case-count": "케이스 개수를 먼저 읽습니다. 여기서는 넣어 주었지만 채점기는 주지 않습니다.",
};
