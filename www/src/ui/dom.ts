// Builds elements. Strings only ever become text, so nothing of the user's is read as markup.

export type Child = Node | string | false | undefined;

type Props<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "style" | "innerHTML" | "outerHTML">
>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  const { role, ...rest } = props;
  if (role) element.setAttribute("role", role);
  return fill(Object.assign(element, rest), ...children);
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return h("div", { className }, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

export function button(className: string, onclick: () => unknown, ...children: Child[]) {
  return h("button", { type: "button", className, onclick }, ...children);
}

export function option(value: string | number, label = String(value)): HTMLOptionElement {
  return h("option", { value: String(value) }, label);
}

export function withId<Named extends HTMLElement>(id: string, element: Named): Named {
  return Object.assign(element, { id });
}

/** A marble as it looks on the board, for use in text. */
export function marble(value: number): HTMLElement {
  return h("span", { className: `marble marble-${value}` }, value ? String(value) : "");
}

const ICONS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  start: "M6 6v12M18 6l-8 6 8 6z",
  end: "M18 6v12M6 6l8 6-8 6z",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  undo: "M9 6L4 11l5 5M4 11h11a4.5 4.5 0 010 9h-2",
  redo: "M15 6l5 5-5 5M20 11H9a4.5 4.5 0 000 9h2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M3 6h6l2 2h10v11H3z",
  numbers: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  theme: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  recent: "M4 12a8 8 0 102.5-5.8L4 9M4 4v5h5M12 8v4l3 2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  path.setAttribute("d", ICONS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
