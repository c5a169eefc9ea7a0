/* What the probes in a traced copy call. probe.c has the record's format. */
#ifndef MAZESTEP_PROBE_H
#define MAZESTEP_PROBE_H

#ifdef __cplusplus
extern "C" {
#endif
void mazestep_value(const volatile void *bytes, unsigned long size);
int mazestep_record(int kind, int channel, int line);
void mazestep_return(int *frame);
#ifdef __cplusplus
}
#endif

#ifdef MAZESTEP_QUEUES
#include <deque>
#include <queue>

namespace std {

template <class T> void mazestep_entry(const T &entry) { mazestep_value(&entry, sizeof entry); }
template <class T> void mazestep_entry(T *const &entry) { mazestep_value(entry, sizeof *entry); }

/* An entry is taken when the program first looks at it. One that is popped unseen is only cleared away. */
template <class T, int IS_HEAP> class mazestep_watcher {
 protected:
  mazestep_watcher() : is_seen(false) {}
  void joins(const T &entry, int line) const { report(3, entry, line); }
  void leaves() { is_seen = false; }
  template <class Entry> Entry &seen(Entry &entry, int line) const {
    if (!is_seen) report(4, entry, line);
    is_seen = true;
    return entry;
  }

 private:
  void report(int kind, const T &entry, int line) const {
    mazestep_entry(entry);
    mazestep_record(kind, 0x4000 | IS_HEAP << 8 | (sizeof(T) & 0xff), line);
  }
  mutable bool is_seen;
};

template <class T, class Store = deque<T> >
struct mazestep_queue : queue<T, Store>, mazestep_watcher<T, 0> {
  typedef queue<T, Store> Real;
  using Real::Real;
  void push(const T &entry, int line = __builtin_LINE()) { this->joins(entry, line), Real::push(entry); }
  template <class... Parts> void emplace(Parts... parts) { push(T(parts...), 0); }
  T &front(int line = __builtin_LINE()) { return this->seen(Real::front(), line); }
  void pop() { this->leaves(), Real::pop(); }
};

template <class T, class Store = vector<T>, class Less = less<T> >
struct mazestep_priority_queue : priority_queue<T, Store, Less>, mazestep_watcher<T, 1> {
  typedef priority_queue<T, Store, Less> Real;
  using Real::Real;
  void push(const T &entry, int line = __builtin_LINE()) { this->joins(entry, line), Real::push(entry); }
  template <class... Parts> void emplace(Parts... parts) { push(T(parts...), 0); }
  const T &top(int line = __builtin_LINE()) const { return this->seen(Real::top(), line); }
  void pop() { this->leaves(), Real::pop(); }
};

template <class T> struct mazestep_deque : deque<T>, mazestep_watcher<T, 1> {
  typedef deque<T> Real;
  using Real::Real;
  void push_back(const T &entry, int line = __builtin_LINE()) { this->joins(entry, line), Real::push_back(entry); }
  void push_front(const T &entry, int line = __builtin_LINE()) { this->joins(entry, line), Real::push_front(entry); }
  template <class... Parts> void emplace_back(Parts... parts) { push_back(T(parts...), 0); }
  template <class... Parts> void emplace_front(Parts... parts) { push_front(T(parts...), 0); }
  T &front(int line = __builtin_LINE()) { return this->seen(Real::front(), line); }
  void pop_front() { this->leaves(), Real::pop_front(); }
  void clear() { this->leaves(), Real::clear(); }
};

}
#endif
#endif
