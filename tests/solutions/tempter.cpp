// A right solution to Tempter, with the one fault that its argument names planted in it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

std::string planted;
#define FAULT(name) ([] { static const bool is = planted == name; return is; }())

const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
char g[9][9];
bool vis[9][9], failed[9][9][51], found;
int rows, cols, T, sr, sc, dr, dc, walls, calls, casesRead;

bool stands(int r, int c) {
  if (FAULT("no-last-row") && r == 6) return false;
  if (FAULT("no-last-corner") && r == 6 && c == 6 && g[r][c] != 'D') return false;
  if (FAULT("door-is-no-floor") && g[r][c] == 'D') return false;
  if (FAULT("sides-swapped") && (r > cols || c > rows)) return false;
  if (FAULT("one-wall-is-open") && r == 3 && c == 4 && rows > 2 && cols > 3) return !vis[r][c];
  return g[r][c] != 'X' && !vis[r][c];
}

int exits(int r, int c) {
  int count = 0;
  for (int i = 0; i < 4; i++) count += stands(r + DR[i], c + DC[i]);
  return count;
}

void dfs(int r, int c, int t) {
  int dist = abs(r - dr) + abs(c - dc), spare = T - t - dist;
  if (found) return;
  if (FAULT("late-before-door") && t >= T) return;
  if (dist == 0) {
    found = t == T || FAULT("by-time") || (FAULT("two-early") && t + 2 == T);
    return;
  }
  if (spare < 0) return;
  if (FAULT("no-spare") && spare == 0) return;
  if (FAULT("gives-up") && ++calls > 300) return;
  if (FAULT("too-deep") && t > 30) return;
  if (FAULT("too-much-spare") && spare > 24) return;
  if (FAULT("beyond-perimeter") && T - t > 2 * (rows + cols)) return;
  if (FAULT("sealed-door") && exits(dr, dc) == 0) return;
  if (FAULT("shuns-door") && dist == 1 && T - t > 1) return;
  if (FAULT("not-far-away") && dist > 8) return;
  if (FAULT("no-corridors") && t > 18 && exits(r, c) == 1 && walls > 9) return;
  if (FAULT("memo") && failed[r][c][t]) return;
  if (FAULT("memo-without-time") && failed[r][c][0]) return;
  failed[r][c][t] = true;
  for (int i = 0; i < (FAULT("three-ways") ? 3 : 4); i++) {
    int nr = r + DR[i], nc = c + DC[i];
    if (FAULT("diagonal") && i == 3) nr += 1;
    if (!stands(nr, nc)) continue;
    vis[nr][nc] = !FAULT("never-marks");
    dfs(nr, nc, t + 1);
    if (FAULT("first-way-only")) return;
    vis[nr][nc] = FAULT("never-unmarks") || (FAULT("door-stays-marked") && g[nr][nc] == 'D');
  }
  if (FAULT("memo-without-time")) failed[r][c][0] = true;
}

int shortest() {
  int moves[9][9];
  memset(moves, 1, sizeof moves);
  moves[sr][sc] = 0;
  for (int round = 0; round < 36; round++)
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++)
        for (int i = 0; i < 4; i++)
          if (g[r][c] != 'X' && moves[r + DR[i]][c + DC[i]] + 1 < moves[r][c])
            moves[r][c] = moves[r + DR[i]][c + DC[i]] + 1;
  return moves[dr][dc];
}

bool answer() {
  int standing = rows * cols - walls - 1, dist = abs(sr - dr) + abs(sc - dc);
  if (FAULT("shortest-only")) return shortest() == T;
  if (FAULT("wrong-parity") ? (T + dist) % 2 == 0 : (T + dist) % 2 == 1 && !FAULT("by-time")) return false;
  if (standing < T || (FAULT("count-off-by-one") && standing == T)) return false;
  if (FAULT("reversed-count") && standing > T) return false;
  if (FAULT("start-without-spare") && T == dist) return false;
  if (FAULT("over-24") && T > 24) return false;
  if (FAULT("just-35") && T == 35) return false;
  if (FAULT("just-31") && T == 31) return false;
  if (FAULT("just-1") && T == 1) return false;
  if (FAULT("5x6-filled") && rows == 5 && cols == 6 && T == 29) return false;
  if (FAULT("thin") && rows == 6 && cols == 2 && T > 9) return false;
  if (FAULT("many-walls") && 2 * walls > rows * cols && T > 12) return false;
  if (FAULT("long-route") && shortest() > 19) return false;
  if (FAULT("trusts-open-mazes") && walls == 0 && T >= dist) return true;
  if (FAULT("trusts-long-walks") && T > 22 && standing >= T) return true;
  if (!FAULT("flag-not-reset")) found = false;
  vis[sr][sc] = !FAULT("start-unmarked") && !FAULT("never-marks");
  calls = 0;
  dfs(sr, sc, 0);
  return found;
}

int main(int, char** argv) {
  planted = argv[1];
  memset(g, 'X', sizeof g);
  while (scanf("%d%d%d", &rows, &cols, &T) == 3 && rows > 0) {
    if (!FAULT("grid-not-reset")) memset(g, 'X', sizeof g);
    if (!FAULT("marks-not-reset")) memset(vis, 0, sizeof vis);
    if (!FAULT("walls-not-reset")) walls = 0;
    memset(failed, 0, sizeof failed);
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++) {
        if (scanf(" %c", &g[r][c]) != 1) return 1;
        if (g[r][c] == 'S') sr = r, sc = c;
        if (g[r][c] == 'D') dr = r, dc = c;
        walls += g[r][c] == 'X';
      }
    if (FAULT("hundred-cases") && ++casesRead > 100) return 0;
    if (FAULT("prompt")) printf("Case %d: ", ++casesRead);
    if (FAULT("stops-early") && rows * cols - walls <= T) return puts("NO") < 0;
    puts(answer() ? (FAULT("mistyped") ? "Yes" : "YES") : "NO");
  }
  if (FAULT("answers-the-end")) puts("NO");
  return 0;
}
