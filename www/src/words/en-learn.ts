// What Learn says, in English. It loads with that tab.

import type { Direction, Rules } from "../../pkg/blizzard.js";
import { count } from "./en.ts";

export const words = {
  sections: {
    problem: "The task",
    lesson: "Lesson",
    methods: "How to code it",
    mistakes: "Mistakes",
    challenge: "Challenge",
  },
  problem: {
    titles: {
      boj: "마법사 상어와 블리자드 (Baekjoon 21611)",
      codetree: "미로 타워 디펜스 (CodeTree)",
    },
    board:
      "A shark sits in the middle of an N×N grid. The other cells are numbered along a spiral that starts on its left and goes on downward. Each holds a marble 1, 2 or 3, or is empty. Equal marbles in consecutive cells form a run. The shark casts M times, and each cast has four phases:",
    picture: "The cell numbers for N = 5",
    phases: (rules: Rules): [string, string][] => [
      [
        "Blizzard",
        `The marbles in the s cells next to the shark in direction d are destroyed. ${rules === "boj" ? "They score nothing." : "Each scores its number."}`,
      ],
      ["Slide", "The marbles move toward cell 1 until no gap is left."],
      [
        "Explode",
        "All runs of 4 or more explode at once, and each of their marbles scores its number. Slide and explode repeat until nothing explodes.",
      ],
      [
        "Transform",
        "Each run becomes two marbles: its length, then its number. They fill the grid from cell 1, and what does not fit is lost.",
      ],
    ],
    facts: (rules: Rules): [string, string][] => [
      [
        "Input",
        "N and M. Then N rows of N numbers, with 0 for an empty cell and for the shark's. Then M lines of d and s.",
      ],
      [
        "Directions",
        rules === "boj" ? "1 up, 2 down, 3 left, 4 right" : "0 right, 1 down, 2 left, 3 up",
      ],
      [
        "Limits",
        `N is odd, from 3 to ${rules === "boj" ? "49" : "25 (our assumption)"}. M is from 1 to 100, and s from 1 to (N−1)/2. At the start the marbles have no gap and no run of 4.`,
      ],
      ["Output", "The total score."],
    ],
    start: "Start the lesson",
    sampleInput: (number: number) => `Sample input ${number}`,
    sampleOutput: (number: number) => `Sample output ${number}`,
    credits: {
      boj: "The samples are those of Baekjoon Online Judge problem 21611.",
      codetree:
        "These are the samples of Baekjoon problem 21611, with CodeTree's codes and scores.",
    },
  },
  tryIt: "Try it:",
  back: "Back",
  next: "Next",
  again: "Start again",
  steps: {
    spiral: {
      title: "The spiral is a line",
      text: "The cells are numbered along one corridor that winds out from the shark. Pull it straight and you get the line under the board. Every rule but the blizzard's aim is about that line.",
      task: "point at cell 10 in the line under the board, and see where it lies on the grid.",
      done: "Cell 10 is in the outer ring. Neighbours on the grid can be far apart in the line.",
    },
    blizzard: {
      title: "The blizzard",
      text: "A cast has a direction and a distance. It flies straight through the walls and empties each cell on its way. Those marbles score nothing.",
      task: "cast a blizzard that reaches two cells.",
      done: "The cells that were hit are neighbours on the grid, but not in the line.",
    },
    slide: {
      title: "The slide",
      text: "The marbles roll toward the shark until no gap is left. They keep their order, so in code this is just dropping the zeros from a list.",
      task: "step one phase forward.",
      done: "Each marble moved by the number of gaps before it.",
    },
    waves: {
      title: "Waves are simultaneous",
      text: "Every run of 4 or more explodes at the same moment, and each marble scores its number. Then all slide, and it repeats. Removing one run at a time lets marbles meet too early.",
      task: "play both lines to the end, or step through them.",
      done: "The rules give 24; one run at a time gives 25. All four samples miss this mistake.",
    },
    transform: {
      title: "The transform",
      text: "When nothing more explodes, each run becomes two marbles: its length, then its number. Here the runs are 2 2 2, then 1, then 3 3.",
      task: "say the six new marbles, then step forward to check.",
      done: "3 2, 1 1, 2 3. The line can get shorter too, so clear the old cells.",
    },
    overflow: {
      title: "Overflow",
      text: "A single marble becomes two, so the line tends to grow. The board has N×N−1 cells, and what does not fit is lost for good.",
      task: "cast any blizzard, and watch the top-left corner.",
      done: "That is the whole puzzle: blizzard, slide, waves, transform.",
    },
  },
  ringed: "A ringed marble has already exploded in the other line.",
  nextExplosion: "Next explosion",
  together: (score: number) => `All at once: ${score}`,
  singly: (score: number) => `One at a time: ${score}`,
  methods: {
    flat: {
      name: "Flat list",
      first: "list",
      second: "next",
      code: [
        "list = the cells along the spiral",
        "for each cast:",
        "set the cells that are hit to 0",
        "repeat until nothing explodes:",
        "rebuild list without its zeros",
        "for each run in list:",
        "if 4 or longer: score it, set it to 0",
        "for each run: add length, number to next",
        "list = next, cut to N×N−1",
        "write list back along the spiral",
      ],
    },
    walk: {
      name: "Grid walk",
      first: "queue (front on the left)",
      second: "stack (top on the right)",
      code: [
        "for each cast:",
        "empty the cells that are hit",
        "slide; while explode: slide; transform",
        "slide:",
        "walk, moving each marble into the queue",
        "walk again, dealing the queue back",
        "explode and transform walk with a stack:",
        "push the marble; another number ends the run",
        "explode: a stack of 4+ scores, its cells empty",
        "transform: queue length, number; deal at the end",
      ],
    },
  },
  writing: {
    text: "A starter reads the input for you. You write the six steps, and each is checked as you go.",
    language: "Programming language",
    start: "Now write it",
    showCode: "Show this method's code",
  },
  gallery: {
    title: "Known mistakes",
    text: "Each has a small input that exposes it, and the first board that goes wrong. Find my bug names these in your own program.",
    answers: (right: string, wrong: string) =>
      `Right answer: ${right}\nWith this mistake: ${wrong}`,
    watch: "Watch this input",
    link: "Link",
  },
  cursor: (cell: number, heading: Direction, walked: number, leg: number) =>
    `cursor at cell ${cell}, heading ${heading}, step ${walked} of a leg of ${leg}`,
  challenge: {
    text: (casts: number) =>
      `Everyone gets the same board on this day. Score as much as you can with ${casts} casts.`,
    par: (score: number) => `Par is ${score}, proved best.`,
    left: (score: number, casts: number) => `You have ${score}, and ${count(casts, "cast")} left.`,
    revealed: (casts: string) => `The best casts: ${casts}.`,
    shared: (score: number, casts: string) =>
      `The shared attempt scores ${score}${casts && `: ${casts}`}.`,
    toMine: "Try it myself",
    toToday: "Today's challenge",
    notAChallenge: "This link holds no attempt at a challenge, so here is today's.",
    hint: "Hint",
    hinted: (cast: string, score: number) =>
      `Hint: ${cast}. From there you can still reach ${score}.`,
    over: (score: number) => `You scored ${score}. Undo, or start again.`,
    newDay: "A new day has begun, with a new board.",
    toLastDay: "Back to my attempt",
    days: "Days with an attempt",
    name: (date: string) => `Challenge ${date}`,
    reached: "You matched the best score!",
    reveal: "Show the best",
    share: "Share my attempt",
  },
};

export type LearnWords = typeof words;
