// An id such as #board or #score names one element: that of the view which is showing.

export function part<Part extends HTMLElement>(id: string, element: Part): Part {
  element.dataset.part = id;
  return element;
}

export function moveIdsTo(...roots: HTMLElement[]): void {
  for (const element of holders.splice(0)) element.removeAttribute("id");
  for (const root of roots) holders.push(...root.querySelectorAll<HTMLElement>("[data-part]"));
  for (const element of holders) element.id = element.dataset.part as string;
}

const holders: HTMLElement[] = [];
