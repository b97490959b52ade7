import java.util.Arrays;
import java.util.Locale;
import java.util.Scanner;

/** A bot for `tictactoe check` and `match`, on any board. Replace chooseMove with your own. */
public class Bot {
    static final int EMPTY = 0, MINE = 1, THEIRS = 2;

    /**
     * Returns the row and column of an empty cell, from 0. `win` marks in a row win.
     *
     * <p>board[row][column] is EMPTY, MINE or THEIRS. Print your own notes to System.err. This one
     * takes the first empty cell.
     */
    static int[] chooseMove(int[][] board, int win) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == EMPTY) {
                    return new int[] {row, column};
                }
            }
        }
        throw new IllegalStateException("the board is full");
    }

    /** Speaks the protocol, in which a cell is x,y: the column first. */
    public static void main(String[] arguments) {
        int[][] board = {};
        int win = 5;
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().trim().toUpperCase(Locale.ROOT).split("[ ,]+");
            switch (words[0]) {
                case "START", "RECTSTART" -> {
                    board = new int[number(words[words.length - 1])][number(words[1])];
                    answer("OK");
                }
                case "RESTART" -> {
                    board = new int[board.length][board[0].length];
                    answer("OK");
                }
                case "BOARD" -> board = new int[board.length][board[0].length];
                case "BEGIN", "DONE" -> move(board, win);
                case "TURN" -> {
                    board[number(words[2])][number(words[1])] = THEIRS;
                    move(board, win);
                }
                case "INFO" -> win = words[1].equals("WIN") ? number(words[2]) : win;
                case "END" -> System.exit(0);
                case "" -> {}
                default -> {
                    if (words[0].matches("[0-9]+")) { // a mark between BOARD and DONE
                        board[number(words[1])][number(words[0])] = number(words[2]);
                    } else {
                        answer("UNKNOWN");
                    }
                }
            }
        }
    }

    static void move(int[][] board, int win) {
        int[] cell = chooseMove(Arrays.stream(board).map(int[]::clone).toArray(int[][]::new), win);
        answer(cell[1] + "," + cell[0]);
        board[cell[0]][cell[1]] = MINE;
    }

    static void answer(String line) {
        System.out.println(line);
        System.out.flush();
    }

    static int number(String word) {
        return Integer.parseInt(word);
    }
}
