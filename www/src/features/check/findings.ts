// A diagnosis, in words.

import type { Finding, Fit } from "../../../pkg/internal_tools.js";
import { type Child, h } from "../../ui/dom.ts";
import { tabWords } from "./words.ts";

export function describeFinding(finding: Finding, isAlternative = false): HTMLElement {
  const words = tabWords().check;
  const { what, look } = words.finding(finding);
  const element = h(
    "p",
    { className: "finding" },
    isAlternative && `${words.or} `,
    h("b", {}, what),
    ` ${look}`,
  );
  element.dataset.finding = finding.id;
  return element;
}

/** `isOtherFault` says that the input above is wrong for another reason than these. */
export function describeDiagnosis(findings: Finding[], fit: Fit, isOtherFault = false): Child[] {
  const words = tabWords().check;
  if (findings.length === 0) return [];
  return [
    h("h3", {}, words.consistentWith[findings.length === 1 ? "alone" : fit]),
    ...findings.map((finding, index) => describeFinding(finding, index > 0 && fit === "alone")),
    fit === "partly" &&
      h("p", { className: "note" }, isOtherFault ? words.thisIsMore : words.thereIsMore),
  ];
}
