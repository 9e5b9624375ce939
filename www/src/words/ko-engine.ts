// Korean for the codes of the engine.

import type { InternalFault, InternalRemark } from "../../pkg/blizzard.js";

export function fault(it: InternalFault): string {
  switch (it.code) {
    case "no-board":
      return "격자를 찾지 못했습니다. N과 M, 숫자 N개씩 N줄, 마법 M줄이 필요합니다.";
    case "text-too-large":
      return "입력이 한도인 16 MiB보다 큽니다.";
    case "lost-letters":
      return "글자가 깨졌습니다. 파일이 UTF-8이 아닐 때 생기는 문제입니다. UTF-8로 저장한 뒤 다시 여세요.";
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
    case "unread-line":
      return '마법 사이에 있는 이 줄은 숫자가 있지만 마법으로 읽을 수 없습니다. "2 3"처럼 쓰거나 줄을 지우세요.';
    case "flat-line":
      return '격자가 아니라 구슬을 한 줄로 편 것 같습니다. 격자로 만들려면 편집을 열고 "칸 번호 순서로 입력"에 붙여 넣으세요.';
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
    case "ambiguous-answer":
      return "어느 수가 정답인지 알 수 없습니다. 하나만 남기세요.";
    case "guessed-cast":
      return `마법이라는 표시가 없지만 마법으로 읽었습니다: "${it.text}"`;
    case "skipped-cast":
      return `마법일 수도 있는 줄을 건너뛰었습니다: "${it.text}"`;
    case "numbered":
      return "줄 번호와 행·열 머리글은 빼고 읽었습니다.";
    case "answer-matches":
      return `적혀 있는 답(${it.stated})과 일치합니다.`;
    case "skipped-text":
      return `"${it.first}" 등 입력이 아닌 텍스트 ${it.lines}줄을 건너뛰었습니다.`;
    case "skipped-marks":
      return "기호는 무시했습니다.";
    case "inferred-size":
      return `N과 M이 적힌 줄이 없어 격자에서 크기를 알아냈습니다(N=${it.size}).`;
    case "joined-digits":
      return "붙여 쓴 숫자를 한 자리씩 읽었습니다.";
    case "split-by-count":
      return "숫자의 개수에 맞춰 격자와 마법으로 나누었습니다.";
    case "case-count":
      return "첫 숫자를 케이스 개수로 읽었습니다.";
  }
}
