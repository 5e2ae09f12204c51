// Exercises a board-game search: alpha-beta Reversi players with accessors and
// a board copy per move.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>

constexpr int Games = 50;
constexpr int Lookahead = 3;
constexpr int Infinity = 100000;

enum Disc { None, Black, White };
constexpr Disc Opponent[] = {None, White, Black};
constexpr int LineWorth[] = {5, 1, 2, 2, 2, 2, 1, 5};

class Board {
  std::array<std::array<Disc, 8>, 8> cells{};

  int runLength(int row, int col, int dr, int dc, Disc side) const {
    int length = -1;
    do {
      row += dr;
      col += dc;
      ++length;
    } while (at(row, col) == Opponent[side]);
    return at(row, col) == side ? length : 0;
  }

public:
  Board() {
    cells[3][3] = cells[4][4] = White;
    cells[3][4] = cells[4][3] = Black;
  }
  Disc at(int row, int col) const {
    return row < 0 || row > 7 || col < 0 || col > 7 ? None : cells[row][col];
  }
  bool isLegal(int row, int col, Disc side) const {
    if (at(row, col) != None)
      return false;
    for (int dr = -1; dr <= 1; ++dr)
      for (int dc = -1; dc <= 1; ++dc)
        if (runLength(row, col, dr, dc, side) > 0)
          return true;
    return false;
  }
  void play(int row, int col, Disc side) {
    for (int dr = -1; dr <= 1; ++dr)
      for (int dc = -1; dc <= 1; ++dc)
        for (int i = runLength(row, col, dr, dc, side); i > 0; --i)
          cells[row + i * dr][col + i * dc] = side;
    cells[row][col] = side;
  }
};

class Player {
  virtual int worth(int, int) const { return 1; }

public:
  int nodes = 0;
  virtual ~Player() = default;
  int evaluate(const Board &board, Disc side) const {
    int result = 0;
    for (int row = 0; row < 8; ++row)
      for (int col = 0; col < 8; ++col) {
        if (board.at(row, col) == side)
          result += worth(row, col);
        else if (board.at(row, col) != None)
          result -= worth(row, col);
      }
    return result;
  }
  int search(const Board &board, Disc side, int depth, int alpha, int beta,
             int &best) {
    ++nodes;
    best = -1;
    if (depth == 0)
      return evaluate(board, side);
    for (int row = 0; row < 8; ++row)
      for (int col = 0; col < 8; ++col) {
        if (!board.isLegal(row, col, side))
          continue;
        Board child = board;
        child.play(row, col, side);
        int reply;
        int score =
            -search(child, Opponent[side], depth - 1, -beta, -alpha, reply);
        if (best < 0 || score > alpha)
          best = row * 8 + col;
        alpha = std::max(alpha, score);
        if (alpha >= beta)
          return alpha;
      }
    return best < 0 ? evaluate(board, side) : alpha;
  }
};
class EdgePlayer : public Player {
  int worth(int row, int col) const override {
    return LineWorth[row] * LineWorth[col];
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  std::unique_ptr<Player> players[] = {nullptr, std::make_unique<Player>(),
                                       std::make_unique<EdgePlayer>()};
  for (int g = 0; g < Games; ++g) {
    Board board;
    Disc side = Black;
    for (int turn = 0, passes = 0; passes < 2; ++turn) {
      int square;
      sum = (sum * 31 + Infinity +
             players[side]->search(board, side, Lookahead, -Infinity, Infinity,
                                   square)) %
            1000000007;
      if (square >= 0 && turn < 6) {
        do {
          square = next(64);
        } while (!board.isLegal(square / 8, square % 8, side));
      }
      if (square < 0) {
        ++passes;
      } else {
        board.play(square / 8, square % 8, side);
        passes = 0;
      }
      side = Opponent[side];
    }
  }
  std::printf("nodes %d checksum %lld\n",
              players[Black]->nodes + players[White]->nodes, sum);
}
