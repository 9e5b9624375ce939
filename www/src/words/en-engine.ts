// English for the codes of the engine.

import type { InternalFault, InternalRemark } from "../../pkg/blizzard.js";

export function fault(it: InternalFault): string {
  switch (it.code) {
    case "no-board":
      return "No board found: expected N and M, then N rows of N numbers, then M casts.";
    case "text-too-large":
      return "The text is larger than the limit of 16 MiB.";
    case "lost-letters":
      return "Letters were lost here, as when a file is not in UTF-8. Save the file as UTF-8, and open it again.";
    case "size-too-small":
      return "N must be at least 3.";
    case "size-too-large":
      return `N is above the limit of ${it.most}.`;
    case "even-size":
      return `N must be odd, not ${it.size}.`;
    case "negative-cast-count":
      return "M cannot be negative.";
    case "too-many-casts":
      return `Too many casts: the limit is ${it.most} when N is ${it.size}.`;
    case "row-length":
      return `This row has ${it.found} numbers, not ${it.size}.`;
    case "row-count":
      return `The grid has ${it.found} rows, not ${it.size}.`;
    case "number-count":
      return `Input on one line needs exactly ${it.expected} numbers, and this has ${it.found}.`;
    case "line-too-long":
      return `The line has ${it.found} cells, and the board only ${it.most}.`;
    case "not-a-number":
      return `"${it.found}" is not a number.`;
    case "bad-marble":
      return `A marble is 1, 2 or 3 (0 is an empty cell), not ${it.found}.`;
    case "cast-length":
      return `A cast is two numbers, direction and distance; this line has ${it.found}.`;
    case "ambiguous-cast":
      return "This could be a cast or a label: leave just the two numbers, or remove the line.";
    case "unread-line":
      return 'This line among the casts holds digits and is no cast: write it as "2 3", or remove it.';
    case "flat-line":
      return 'This looks like a line of marbles, not a grid. To make a board of it, open Edit and paste it under "The line".';
    case "bad-direction":
      return `Direction ${it.found} is not one of ${it.first} to ${it.last}.`;
    case "codetree-direction":
      return "Direction 0 does not exist under the Baekjoon rules. This may be CodeTree input.";
    case "boj-direction":
      return "Direction 4 does not exist under the CodeTree rules. This may be Baekjoon input.";
    case "bad-distance":
      return `The distance is at most ${it.most} on this board and never negative, not ${it.found}.`;
    case "damaged-link":
      return "This link is cut short or altered; ask for the whole link.";
    case "newer-link":
      return "This link was made by a newer release, or is altered.";
    case "no-such-case":
      return `There is no such case: the text has ${it.cases}.`;
    case "no-such-turn":
      return `There is no such turn: the board has ${it.casts} casts.`;
    case "bad-argument":
      return `${it.name} must be ${it.expected}.`;
  }
}

export function remark(it: InternalRemark): string {
  const never = "the judge would never give this.";
  switch (it.code) {
    case "gaps":
      return `The marbles have gaps between them; ${never}`;
    case "long-run":
      return `The board starts with a run of 4 or more; ${never}`;
    case "marked-centre":
      return "The centre is the shark's cell, so its value is ignored; the judge gives 0.";
    case "zero-distance":
      return `Distance 0 hits nothing, and the other phases run; ${never}`;
    case "no-casts":
      return "There are no casts; the judge gives at least one.";
    case "large-board":
      return `N is ${it.size}; the judge gives at most ${it.most}.`;
    case "many-casts":
      return `There are ${it.found} casts; the judge gives at most ${it.most}.`;
    case "fewer-casts":
      return `M is ${it.announced}, but the input has ${it.found} ${it.found === 1 ? "cast" : "casts"}.`;
    case "extra-casts":
      return `M is ${it.announced}, but the input has ${it.found} ${it.found === 1 ? "cast" : "casts"}. The rest are ignored, as a solution would ignore them.`;
    case "case-count-differs":
      return `The number of cases is given as ${it.announced}, but the text has ${it.found}.`;
    case "several-cases":
      return `The text has ${it.cases} cases; this is the first.`;
    case "answer-differs":
      return `The stated answer ${it.stated} differs from the score, ${it.score}.`;
    case "ambiguous-answer":
      return "More than one number could be the stated answer; leave just one.";
    case "guessed-cast":
      return `"${it.text}" was read as a cast, though its words do not say that it is one.`;
    case "skipped-cast":
      return `"${it.text}" was skipped, though it could be a cast.`;
    case "numbered":
      return "Line numbers or headings were left out.";
    case "answer-matches":
      return `The stated answer ${it.stated} matches.`;
    case "skipped-text":
      return `Skipped text that is not input on ${it.lines} ${it.lines === 1 ? "line" : "lines"}, starting with "${it.first}".`;
    case "skipped-marks":
      return "Punctuation was ignored.";
    case "inferred-size":
      return `There is no line with N and M; the grid shows that N is ${it.size}.`;
    case "joined-digits":
      return "Digits without spaces were read as one cell each.";
    case "split-by-count":
      return "The numbers were split into rows and casts by their count.";
    case "case-count":
      return "The first number was read as the number of cases.";
  }
}
