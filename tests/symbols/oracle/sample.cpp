// A program whose names cover the rules of MSVC's decoration. It is linked but never run.
#define KEEP __attribute__((noinline))

extern "C" {
volatile int sink;
int _fltused;
int atexit(void (*)())
{
    return sink;
}
}

// clang-format off
void operator delete(void *, decltype(sizeof 0)) noexcept { sink = 1; }
void operator delete(void *) noexcept { sink = 2; }

namespace store {
enum class Color { red };
union Either { int a; };
struct Key { int id; int method(char) const { return id; } };
struct Other { virtual int side() { return 1; } };

template <class T> struct Allocator {};
template <class T, class A = Allocator<T>> struct List {
    KEEP List() { sink = sizeof(T); }
    template <class U> KEEP List(U) { sink = 3; }
    KEEP virtual ~List() { sink = 4; }
    KEEP T &operator[](int at) { return items[at]; }
    KEEP bool operator<(const List &) const { return sink < 5; }
    KEEP List &operator<<=(int) { sink = 6; return *this; }
    KEEP operator const T *() const { return items; }
    template <class U> KEEP operator List<U> *() { sink = 7; return nullptr; }
    struct Cursor { KEEP static void next() { sink = 8; } };
    T items[2];
};

struct Both : List<int>, Other {
    KEEP int side() override { return sink; }
};
} // namespace store

template <class... Types> KEEP void types() { sink = sizeof...(Types); }
template <long long... Numbers> KEEP void numbers() { sink = sizeof...(Numbers); }
template <auto Value> KEEP void value() { sink = 9; }
template <volatile int &Variable> KEEP void reference() { Variable = 10; }
template <template <class> class Template> KEEP void templates() { sink = 11; }
template <class F> KEEP int call(F function) { return function(sink); }
KEEP int operator""_k(unsigned long long n) { return (int)n + sink; }
// clang-format on

namespace
{
KEEP int hidden(int n)
{
    for (int i = 0; i < n; i++)
        sink = sink + i;
    return n;
}
} // namespace

int counted = hidden(sink);

static inline __attribute__((always_inline)) int inlined(int n)
{
    return sink ? n * 3 : hidden(n);
}

#line 500 "other file.h"
extern "C" KEEP int __stdcall standard(int a, int b)
{
    int sum = inlined(a);
#ifdef SPLIT
#line 700 "third.h"
#endif
    sum += hidden(b);
    return sum * sink;
}
#line 78 "sample.cpp"

KEEP void instantiate()
{
    using namespace store;
    List<List<Key>> nested;
    List<char> letters(1.0f);
    Both both;
    (letters <<= 1)[nested < nested] = *(const char *)letters;
    sink = !(List<Key> *)letters + 1_k;
    List<Color>::Cursor::next();
    types<>();
    types<bool, signed char, unsigned short, long, unsigned long long, wchar_t, char16_t, double>();
    types<const Key *, Key &, Key &&, Key *const, const volatile Either, Color, Key>();
    types<int[3], int(*)[2][40], const char(&)[5], decltype(nullptr), void **>();
    types<void(), int (*)(Key, Key, List<Key> &, List<Key> &, ...), Key (*(*)(int))(char)>();
    types<int Key::*, int (Key::*)(char) const, void (*)() noexcept, List<List<Either>>>();
    numbers<0, 1, 10, 11, -1, 4096, -70000000000>();
    value<&hidden>();
    value<&counted>();
    value<&Key::method>();
    value<&Both::side>();
    value<Color::red>();
    reference<sink>();
    templates<Allocator>();
    call([](int n) KEEP { return call([n](auto m) KEEP { return m + n; }); });
}

extern "C" int start()
{
    instantiate();
    return standard(sink, 2);
}
