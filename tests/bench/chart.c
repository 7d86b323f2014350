/* Draws the comparisons of speed that have a goal: one bar each, for how many times as fast as the
 * other side we are, with its quartiles and a mark at what it must reach. */
#include <math.h>
#include <string.h>

#include "tests/bench/results.h"

enum { WIDTH = 860, LEFT = 210, RIGHT = 60, TOP = 56, BAR = 20, HEADING = 28 };
enum { LOWEST_POWER = -2, HIGHEST_POWER = 4 };

static bool is_drawn(const bench_entry *entry)
{
    return entry->work[0] && !entry->note[0] && entry->goal != 0 && entry->measure <= BENCH_RATE;
}

static double speed_of(const bench_entry *entry, double value)
{
    return entry->measure == BENCH_RATE ? value : 1 / value;
}

static double x_of(double speed)
{
    double power = fmin(fmax(log2(speed), LOWEST_POWER), HIGHEST_POWER);
    return LEFT + (power - LOWEST_POWER) * (WIDTH - LEFT - RIGHT) / (HIGHEST_POWER - LOWEST_POWER);
}

/* Drops Markdown's marks. */
static void write_text(FILE *out, const char *text)
{
    for (; *text; text++)
        if (strchr("<>&", *text))
            fprintf(out, "&#%d;", *text);
        else if (!strchr("`*", *text))
            fputc(*text, out);
}

static void draw_heading(FILE *out, const bench_entry *entry, int y)
{
    fprintf(out, "<text x='10' y='%d' font-weight='bold'>", y + HEADING - 7);
    write_text(out, entry->work);
    fputs(" <tspan font-weight='normal'>against ", out);
    write_text(out, entry->against);
    fputs("</tspan></text>\n", out);
}

static void draw_bar(FILE *out, const bench_entry *entry, int y)
{
    double speed = speed_of(entry, entry->value.median), x = x_of(speed), even = x_of(1);
    double low = x_of(speed_of(entry, entry->value.low));
    double high = x_of(speed_of(entry, entry->value.high));
    double must = x_of(speed_of(entry, entry->must));
    fprintf(out, "<text x='%d' y='%d' text-anchor='end'>", LEFT - 10, y + 14);
    write_text(out, entry->input);
    fprintf(out, "</text>\n<rect x='%.1f' y='%d' width='%.1f' height='14' fill='%s'/>\n",
            fmin(x, even), y + 3, fabs(x - even),
            bench_reaches(entry, entry->must) ? "#6fa8dc" : "#e69138");
    fprintf(out, "<path d='M%.1f %dH%.1f' stroke='#222'/>\n", low, y + 10, high);
    fprintf(out, "<path d='M%.1f %dv%d' stroke='#c00' stroke-width='2'/>\n", must, y, BAR);
    fprintf(out, "<text x='%.1f' y='%d'>%.2f×</text>\n",
            fmax(fmax(low, high), fmax(even, must)) + 6, y + 14, speed);
}

/* Returns the height. With no `out`, that is all that it does. */
static int draw_bars(FILE *out, const bench_entry *entries, size_t count)
{
    int y = TOP;
    const char *work = "";
    for (const bench_entry *entry = entries; entry < entries + count; entry++) {
        if (!is_drawn(entry))
            continue;
        if (strcmp(work, entry->work) != 0) {
            if (out)
                draw_heading(out, entry, y);
            y += HEADING;
        }
        if (out)
            draw_bar(out, entry, y);
        y += BAR;
        work = entry->work;
    }
    return y + 10;
}

void bench_write_chart(FILE *out, const bench_entry *entries, size_t count)
{
    int height = draw_bars(NULL, entries, count);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
            "font-family='sans-serif' font-size='12' fill='#222'>\n"
            "<rect width='100%%' height='100%%' fill='#fff'/>\n"
            "<text x='10' y='22' font-size='14'>Speed relative to the other side. Right is faster; "
            "<tspan fill='#c00'>red</tspan> marks what each must reach.</text>\n",
            WIDTH, height);
    for (int power = LOWEST_POWER; power <= HIGHEST_POWER; power++) {
        double speed = ldexp(1, power), x = x_of(speed);
        fprintf(out, "<path d='M%.1f %dV%d' stroke='%s'/>\n", x, TOP, height - 10,
                power ? "#eee" : "#bbb");
        fprintf(out, "<text x='%.1f' y='%d' text-anchor='middle'>%g×</text>\n", x, TOP - 6, speed);
    }
    draw_bars(out, entries, count);
    fputs("</svg>\n", out);
}
