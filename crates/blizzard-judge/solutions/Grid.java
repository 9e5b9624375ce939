import java.util.*;

class Main {
    static int n, m;
    static int[][] board;
    // cells[i] is the row and column of cell i + 1 of the spiral.
    static List<int[]> cells = new ArrayList<>();
    // exploded[k] counts the marbles numbered k that have scored.
    static int[] exploded = new int[4];

    // Fill cells, from the cell left of the shark to the top left corner.
    static void spiral() {
        int[] dr = {0, 1, 0, -1}, dc = {-1, 0, 1, 0};
        int r = n / 2, c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            for (int k = 0; k <= leg / 2 && k < n - 1; k++) {
                r += dr[leg % 4];
                c += dc[leg % 4];
                cells.add(new int[] {r, c});
            }
        }
    }

    // Set the s cells next to the shark in direction d to 0.
    // d is 1 up, 2 down, 3 left, 4 right.
    // CodeTree: // d is 0 right, 1 down, 2 left, 3 up.
    // CodeTree adds: // Count the marbles that are hit in exploded.
    static void blizzard(int d, int s) {
        int[] dr = {0, -1, 1, 0, 0}, dc = {0, 0, 0, -1, 1};
        // CodeTree: int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        for (int k = 1; k <= s; k++) {
            int r = n / 2 + dr[d] * k, c = n / 2 + dc[d] * k;
            // CodeTree adds: exploded[board[r][c]]++;
            board[r][c] = 0;
        }
    }

    // Move the marbles toward the shark until no gap is left.
    static void slide() {
        Queue<Integer> queue = new ArrayDeque<>();
        for (int[] cell : cells) {
            if (board[cell[0]][cell[1]] != 0) queue.add(board[cell[0]][cell[1]]);
        }
        for (int[] cell : cells) board[cell[0]][cell[1]] = queue.isEmpty() ? 0 : queue.poll();
    }

    // Set every run of 4 or more to 0, and count its marbles in exploded.
    // Return whether any run exploded.
    static boolean explode() {
        boolean hasExploded = false;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int i = 0; i < cells.size(); i++) {
            int marble = board[cells.get(i)[0]][cells.get(i)[1]];
            if (marble == 0) break;
            stack.push(cells.get(i));
            boolean isLast = i + 1 == cells.size();
            if (!isLast && board[cells.get(i + 1)[0]][cells.get(i + 1)[1]] == marble) continue;
            if (stack.size() >= 4) {
                hasExploded = true;
                exploded[marble] += stack.size();
                for (int[] cell : stack) board[cell[0]][cell[1]] = 0;
            }
            stack.clear();
        }
        return hasExploded;
    }

    // Return the score: each marble in exploded is worth its number.
    static int score() {
        return exploded[1] + 2 * exploded[2] + 3 * exploded[3];
    }

    // Replace each run by its length and its number.
    // Keep at most n * n - 1 marbles.
    static void transform() {
        Queue<Integer> queue = new ArrayDeque<>();
        Deque<int[]> stack = new ArrayDeque<>();
        for (int i = 0; i < cells.size(); i++) {
            int marble = board[cells.get(i)[0]][cells.get(i)[1]];
            if (marble == 0) break;
            stack.push(cells.get(i));
            boolean isLast = i + 1 == cells.size();
            if (!isLast && board[cells.get(i + 1)[0]][cells.get(i + 1)[1]] == marble) continue;
            queue.add(stack.size());
            queue.add(marble);
            stack.clear();
        }
        for (int[] cell : cells) board[cell[0]][cell[1]] = queue.isEmpty() ? 0 : queue.poll();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) board[r][c] = in.nextInt();
        }
        spiral();
        for (int turn = 0; turn < m; turn++) {
            int d = in.nextInt(), s = in.nextInt();
            blizzard(d, s);
            slide();
            while (explode()) {
                slide();
            }
            transform();
        }
        System.out.println(score());
    }
}
