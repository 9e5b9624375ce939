// The solutions' comments in Korean, by their English.

export const KOREAN_COMMENTS: Record<string, string> = {
  "cells[i] is the row and column of cell i + 1 of the spiral.":
    "cells[i]: 나선(달팽이) 순서로 i + 1번 칸의 (행, 열)",
  "index_of[r][c] is the i of that cell.": "index_of[r][c]: 그 칸의 i",
  "indexOf[r][c] is the i of that cell.": "indexOf[r][c]: 그 칸의 i",
  "line[i] is the marble in cells[i], or 0.": "line[i]: cells[i]에 있는 구슬(빈칸은 0)",
  "The line can be shorter than the spiral.": "line은 cells보다 짧을 수 있다.",
  "The line has this many cells.": "line의 길이",
  "exploded[k] counts the marbles numbered k that have scored.":
    "exploded[k]: 점수가 된 k번 구슬의 개수",
  "Fill cells, from the cell left of the shark to the top left corner.":
    "상어의 왼쪽 칸부터 맨 왼쪽 위 칸까지 cells에 넣는다.",
  "Set the s cells next to the shark in direction d to 0.":
    "상어에서 d 방향으로 s칸을 0으로 만든다.",
  "d is 1 up, 2 down, 3 left, 4 right.": "d: 1 위, 2 아래, 3 왼쪽, 4 오른쪽",
  "d is 0 right, 1 down, 2 left, 3 up.": "d: 0 오른쪽, 1 아래, 2 왼쪽, 3 위",
  "Count the marbles that are hit in exploded.": "파괴한 구슬도 exploded에 센다.",
  "Drop the zeros from line.": "line에서 0을 뺀다.",
  "Move the marbles toward the shark until no gap is left.":
    "빈칸이 없어질 때까지 구슬을 상어 쪽으로 당긴다.",
  "Set every run of 4 or more to 0, and count its marbles in exploded.":
    "4개 이상 연속한 구슬을 모두 0으로 만들고, 개수를 exploded에 더한다.",
  "Return whether any run exploded.": "하나라도 폭발했는지를 반환한다.",
  "Return the score: each marble in exploded is worth its number.":
    "exploded의 구슬마다 번호만큼 더한 점수를 반환한다.",
  "Replace each run by its length and its number.": "그룹마다 개수, 번호로 바꾼다.",
  "Keep at most n * n - 1 marbles.": "n * n - 1개까지만 남긴다.",
};
