// "Show a fix". What a search has found is worded by the judge.

export const words = {
  show: "Show a fix",
  apply: "Apply",
  copy: "Copy the changed code",
  hide: "Hide",
  followed: (name: string) =>
    `The page never writes to ${name}. Make the change in your own editor, and save.`,
  difference: "The change",
  removed: "Removed:",
  added: "Added:",
  usual: (step: string) => `${step}: how it is usually written`,
  usualNote: "From our own solution, which keeps the marbles in one list, `line`, in spiral order.",
};

export type FixWords = typeof words;
