// A right solution to Rescue, with the one fault that its argument names planted in it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <string>
#include <vector>

std::string planted;
#define FAULT(name) ([] { static const bool is = planted == name; return is; }())

struct Node {
  int r, c, t, id;
  bool operator<(const Node& other) const {
    if (FAULT("naive")) return id > other.id;
    if (FAULT("stack")) return id < other.id;
    if (FAULT("reversed-heap")) return t < other.t;
    if (FAULT("greedy")) return r + c < other.r + other.c;
    return t > other.t;
  }
};

const int DR[4] = {0, 0, 1, -1}, DC[4] = {1, -1, 0, 0};
char g[202][202];
bool vis[202][202];
int rows, cols;
std::vector<Node> friends;
std::priority_queue<Node> q;

bool isOpen(int r, int c) {
  if (FAULT("no-row-200") && r == 200) return false;
  if (FAULT("no-column-200") && c == 200) return false;
  if (FAULT("up-to-100") && (r > 100 || c > 100)) return false;
  if (FAULT("sides-swapped") && (r > cols || c > rows)) return false;
  if (FAULT("guards-as-walls") && g[r][c] == 'x') return false;
  return g[r][c] != '#' && !vis[r][c];
}

int cost(const Node& from, int r, int c) {
  if (g[r][c] != 'x' || FAULT("free-guards")) return 1 + (FAULT("angel-costs") && g[r][c] == 'a');
  if (FAULT("second-guard-free") && g[from.r][from.c] == 'x') return 1;
  if (FAULT("last-row-free") && r == rows && rows > 30) return 1;
  return FAULT("dear-guards") ? 3 : 2;
}

int search() {
  int id = 0, taken = 0;
  if (!FAULT("queue-not-reset")) q = std::priority_queue<Node>();
  for (Node& p : friends) vis[p.r][p.c] = true, q.push({p.r, p.c, 0, ++id});
  while (!q.empty()) {
    Node p = q.top();
    q.pop();
    vis[p.r][p.c] = true;
    if (g[p.r][p.c] == 'a') return p.t;
    if (FAULT("30000-steps") && ++taken > 30000) break;
    if (FAULT("short-queue") && q.size() > 350) break;
    for (int i = 0; i < (FAULT("never-up") ? 3 : 4); i++) {
      int r = p.r + DR[i], c = p.c + DC[i];
      if (FAULT("wraps-around") && c == cols + 1) c = 1;
      if (!isOpen(r, c)) continue;
      vis[r][c] = !FAULT("marks-late");
      q.push({r, c, p.t + cost(p, r, c), ++id});
    }
  }
  return -1;
}

int everyRoute(int r, int c) {
  if (g[r][c] == 'a') return 0;
  int best = -1;
  vis[r][c] = true;
  for (int i = 0; i < 4; i++) {
    int nr = r + DR[i], nc = c + DC[i], rest = isOpen(nr, nc) ? everyRoute(nr, nc) : -1;
    if (rest >= 0 && (best < 0 || rest + cost({}, nr, nc) < best)) best = rest + cost({}, nr, nc);
  }
  vis[r][c] = false;
  return best;
}

int answer() {
  if (FAULT("first-friend")) friends.resize(1);
  if (FAULT("middle-friend")) friends = {friends[friends.size() / 2]};
  if (FAULT("ten-friends") && friends.size() > 10) friends.resize(10);
  if (FAULT("thousand-friends") && friends.size() > 1000) friends.resize(1000);
  if (FAULT("one-row") && rows == 1 && cols > 100) return -1;
  if (FAULT("one-column") && cols == 1 && rows > 100) return -1;
  int t = -1;
  if (!FAULT("every-route")) t = search();
  for (Node& p : FAULT("every-route") ? friends : (friends = {})) {
    int own = everyRoute(p.r, p.c);
    if (own >= 0 && (t < 0 || own < t)) t = own;
  }
  if (FAULT("short")) t = (short)t;
  if (FAULT("byte") && t > 0) t = (unsigned char)t;
  if (FAULT("infinity-10000") && t >= 10000) return -1;
  if (FAULT("infinity-40000") && t >= 40000) return -1;
  if (FAULT("infinity-50000") && t >= 50000) return -1;
  if (FAULT("next-door") && t == 1) return -1;
  return t + (FAULT("counts-the-start") && t > 0);
}

int main(int, char** argv) {
  planted = argv[1];
  memset(g, '#', sizeof g);
  while (scanf("%d%d", &rows, &cols) == 2 || FAULT("missed-end")) {
    for (int i = 0; i <= rows + 1; i++) {
      if (!FAULT("grid-not-reset")) memset(g[i], '#', cols + 2);
      if (!FAULT("marks-not-reset")) memset(vis[i], 0, cols + 2);
    }
    if (!FAULT("friends-not-reset")) friends.clear();
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++)
        if (scanf(" %c", &g[r][c]) == 1 && g[r][c] == 'r') friends.push_back({r, c, 0, 0});
    std::vector<Node> read = friends;
    int t = answer();
    friends = read;
    if (t >= 0 || FAULT("minus-one")) printf("%d\n", t);
    else if (FAULT("mistyped")) puts("Poor ANGEL has to stay in the prison all his life");
    else if (!FAULT("silent")) puts("Poor ANGEL has to stay in the prison all his life.");
  }
  return FAULT("exit-code");
}
