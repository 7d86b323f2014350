/* The syntax of MOF. Declarations other than classes are passed over. */
#include "base/text.h"
#include "load/encoding.h"
#include "load/mof/mof.h"

enum { MAX_QUALIFIERS = 256 };

typedef enum { END, WORD, STRING, MARK, BAD } token_kind;

typedef struct {
    etw_loader *loader;
    const char *at, *end;
    unsigned line;
    etw_buffer literal;

    /* The token that comes next. */
    token_kind kind;
    const char *text; /* for BAD, what is wrong */
    char mark[2];
    unsigned token_line;
} mof_parser;

/* Numbers count as words. */
static bool is_word_character(char c)
{
    return (etw_lower(c) >= 'a' && etw_lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '.' || c == '-' || c == '+' || (uint8_t)c >= 0x80;
}

static void skip_to(mof_parser *parser, const char *to)
{
    for (; parser->at < to; parser->at++)
        parser->line += *parser->at == '\n';
}

static void skip_line(mof_parser *parser)
{
    parser->at += strcspn(parser->at, "\n");
}

/* Returns false at a comment that never ends. */
static bool skip_space(mof_parser *parser)
{
    for (;;) {
        const char *at = parser->at;
        if (etw_is_space(*at)) {
            skip_to(parser, at + 1);
        } else if (strncmp(at, "\xC2\xA0", 2) == 0) { /* pasted from a web page */
            parser->at += 2;
        } else if (strncmp(at, "\xEF\xBB\xBF", 3) == 0) { /* where files were joined */
            parser->at += 3;
        } else if (at[0] == '/' && at[1] == '/') {
            skip_line(parser);
        } else if (at[0] == '/' && at[1] == '*') {
            for (at += 2; at < parser->end && (at[0] != '*' || at[1] != '/');)
                at++;
            if (at == parser->end)
                return false;
            skip_to(parser, at + 2);
        } else {
            return true;
        }
    }
}

/* Reads what follows a backslash. An unknown escape, as in "MS\0x409", stands for itself. */
static void read_escape(mof_parser *parser)
{
    static const char letters[] = "bfnrt\"'\\", meanings[] = "\b\f\n\r\t\"'\\";
    const char *known = *parser->at ? strchr(letters, *parser->at) : NULL;
    if (known) {
        etw_buffer_add(&parser->literal, &meanings[known - letters], 1);
        parser->at++;
    } else if (etw_lower(*parser->at) == 'x' && etw_hex_digit(parser->at[1]) >= 0) {
        uint32_t point = 0;
        for (int i = 0; etw_hex_digit(*++parser->at) >= 0 && i < 4; i++)
            point = point << 4 | (uint32_t)etw_hex_digit(*parser->at);
        char bytes[4];
        point = !point || point >> 11 == 0xD800 >> 11 ? 0xFFFD : point;
        etw_buffer_add(&parser->literal, bytes, etw_utf8_encode(point, bytes));
    } else {
        etw_buffer_add(&parser->literal, "\\", 1);
    }
}

static void set_token(mof_parser *parser, token_kind kind, const char *text, size_t size)
{
    parser->text =
        etw_loader_got(parser->loader, etw_arena_copy(&parser->loader->scratch, text, size));
    parser->kind = parser->text ? kind : END;
}

static void set_bad_token(mof_parser *parser, const char *fault)
{
    parser->kind = BAD;
    parser->text = fault;
}

/* Adjacent literals join. */
static void read_string(mof_parser *parser)
{
    char quote = *parser->at;
    parser->literal.size = 0;
    do {
        for (parser->at++; *parser->at != quote;) {
            if (!*parser->at || *parser->at == '\n') {
                set_bad_token(parser, "a string that does not end on its line");
                return;
            }
            if (*parser->at++ == '\\')
                read_escape(parser);
            else
                etw_buffer_add(&parser->literal, parser->at - 1, 1);
        }
        parser->at++;
    } while (skip_space(parser) && *parser->at == quote);
    const char *text = etw_loader_got(parser->loader, etw_buffer_string(&parser->literal));
    set_token(parser, text ? STRING : END, text ? text : "", text ? parser->literal.size : 0);
}

static void advance(mof_parser *parser)
{
    bool comments_end = skip_space(parser);
    const char *start = parser->at;
    parser->token_line = parser->line;
    if (!comments_end) {
        set_bad_token(parser, "a comment that never ends");
        parser->at = parser->end;
    } else if (start == parser->end || parser->loader->stopped) {
        parser->kind = END;
    } else if (*start == '"' || *start == '\'') {
        read_string(parser);
    } else if (is_word_character(*start)) {
        while (is_word_character(*parser->at) && strncmp(parser->at, "\xC2\xA0", 2) != 0)
            parser->at++;
        set_token(parser, WORD, start, (size_t)(parser->at - start));
    } else if (!*parser->at++) {
        set_bad_token(parser, "a zero byte");
    } else {
        parser->kind = MARK;
        parser->mark[0] = *start;
        parser->text = parser->mark;
    }
}

static bool is_mark(const mof_parser *parser, char mark)
{
    return parser->kind == MARK && parser->mark[0] == mark;
}

static bool is_word(const mof_parser *parser, const char *word)
{
    return parser->kind == WORD && etw_same_word(parser->text, word);
}

static bool accept(mof_parser *parser, char mark)
{
    bool found = is_mark(parser, mark);
    if (found)
        advance(parser);
    return found;
}

static bool expected(mof_parser *parser, const char *what)
{
    const char *quote = parser->kind == END || parser->kind == BAD ? "" : "'";
    return etw_loader_error(parser->loader, parser->token_line, "expected %s, but found %s%.80s%s",
                            what, quote, parser->kind == END ? "the end of the file" : parser->text,
                            quote);
}

static bool take_word(mof_parser *parser, const char *what, const char **word)
{
    if (parser->kind != WORD)
        return expected(parser, what);
    if (strlen(parser->text) > ETW_MAX_NAME)
        return etw_loader_error(parser->loader, parser->token_line,
                                "a name may have at most %d bytes", ETW_MAX_NAME);
    *word = parser->text;
    advance(parser);
    return true;
}

static void *new_node(mof_parser *parser, size_t size)
{
    return etw_loader_got(parser->loader, etw_arena_alloc(&parser->loader->scratch, 1, size));
}

static char *trim(char *text)
{
    size_t size = strlen(text);
    while (size && etw_is_space(text[size - 1]))
        text[--size] = 0;
    while (etw_is_space(*text))
        text++;
    return text;
}

static bool parse_values(mof_parser *parser, etw_mof_qualifier *qualifier, char closer)
{
    etw_mof_value **next = &qualifier->values;
    while (!accept(parser, closer)) {
        if (parser->kind != WORD && parser->kind != STRING)
            return expected(parser, closer == ')' ? "a value or ')'" : "a value or '}'");
        if (!(*next = new_node(parser, sizeof **next)))
            return false;
        (*next)->text = trim((char *)(uintptr_t)parser->text);
        next = &(*next)->next;
        qualifier->value_count++;
        advance(parser);
        if (!accept(parser, ',') && !is_mark(parser, closer))
            return expected(parser, closer == ')' ? "')'" : "',' or '}'");
    }
    return true;
}

static bool parse_qualifier(mof_parser *parser, etw_mof_qualifier *qualifier)
{
    qualifier->line = parser->token_line;
    if (!take_word(parser, "a qualifier", &qualifier->name))
        return false;
    if (accept(parser, '(') ? !parse_values(parser, qualifier, ')')
                            : accept(parser, '{') && !parse_values(parser, qualifier, '}'))
        return false;
    if (accept(parser, ':')) /* flavours, such as `amended` */
        while (parser->kind == WORD)
            advance(parser);
    return accept(parser, ',') || is_mark(parser, ']') || expected(parser, "',' or ']'");
}

static bool parse_qualifiers(mof_parser *parser, etw_mof_qualifier **next, size_t *size)
{
    const char *start = parser->at;
    unsigned count = 0;
    while (accept(parser, '[')) {
        for (; !accept(parser, ']'); next = &(*next)->next) {
            if (++count > MAX_QUALIFIERS)
                return etw_loader_error(parser->loader, parser->token_line,
                                        "more than %d qualifiers in one list", MAX_QUALIFIERS);
            etw_mof_qualifier *qualifier = new_node(parser, sizeof *qualifier);
            if (!qualifier || !parse_qualifier(parser, qualifier))
                return false;
            *next = qualifier;
        }
    }
    *size = (size_t)(parser->at - start);
    return true;
}

static bool skip_statement(mof_parser *parser)
{
    for (size_t depth = 0; depth || !is_mark(parser, ';'); advance(parser)) {
        if (parser->kind == END || parser->kind == BAD || (!depth && is_mark(parser, '}')))
            return expected(parser, "';'");
        depth += is_mark(parser, '{');
        depth -= is_mark(parser, '}');
    }
    return accept(parser, ';');
}

/* A method is read as a property too; having no WmiDataId, it is no field. */
static bool parse_property(mof_parser *parser, etw_mof_property *property)
{
    if (!parse_qualifiers(parser, &property->qualifiers, &property->qualifiers_size))
        return false;
    property->line = parser->token_line;
    if (!take_word(parser, "a property's type", &property->type) ||
        !take_word(parser, "a property's name", &property->name))
        return false;
    if (etw_same_word(property->name, "ref") && parser->kind == WORD) {
        property->type = "ref";
        if (!take_word(parser, "a property's name", &property->name))
            return false;
    }
    if (accept(parser, '[')) {
        property->array_size = "";
        if (parser->kind == WORD && !take_word(parser, "a size", &property->array_size))
            return false;
        if (!accept(parser, ']'))
            return expected(parser, "']'");
    }
    if (is_mark(parser, '(') || is_mark(parser, '='))
        return skip_statement(parser);
    return accept(parser, ';') || expected(parser, "';'");
}

static bool parse_class(mof_parser *parser, etw_mof_class *class)
{
    const char *alias;
    class->line = parser->token_line;
    advance(parser);
    if (!take_word(parser, "the name of a class", &class->name))
        return false;
    if (is_word(parser, "as") && (advance(parser), accept(parser, '$')) &&
        !take_word(parser, "an alias", &alias))
        return false;
    if (accept(parser, ':') && !take_word(parser, "the name of a class", &class->parent_name))
        return false;
    if (!accept(parser, '{'))
        return expected(parser, "'{'");
    for (etw_mof_property **next = &class->properties; !accept(parser, '}');) {
        if (accept(parser, ';'))
            continue;
        etw_mof_property *property = new_node(parser, sizeof *property);
        if (!property || !parse_property(parser, property))
            return false;
        *next = property;
        next = &property->next;
    }
    return true;
}

/* The file is read alone: following an #include would let a schema read any other file. */
static void skip_directive(mof_parser *parser)
{
    const char *rest = parser->at + strspn(parser->at, " \t");
    if (etw_starts_with_word(rest, "pragma"))
        rest += 6 + strspn(rest + 6, " \t");
    if (etw_starts_with_word(rest, "include"))
        etw_loader_warn(parser->loader, parser->token_line,
                        "includes are not followed; give that file as a schema too");
    const char *open = rest + strcspn(rest, "(\n");
    const char *close = *open == '(' ? open + strcspn(open, ")#[") : open;
    skip_to(parser, *close == ')' ? close + 1 : open);
    if (*close != ')')
        skip_line(parser);
    advance(parser);
}

/* Goes on after the `};` that ends the faulty class. */
static void recover(mof_parser *parser)
{
    while (parser->kind != END) {
        if (!accept(parser, '}'))
            advance(parser);
        else if (accept(parser, ';'))
            return;
    }
}

static bool parse_declaration(mof_parser *parser, etw_mof_class *class)
{
    if (!parse_qualifiers(parser, &class->qualifiers, &class->qualifiers_size))
        return false;
    if (is_word(parser, "instance") || is_word(parser, "qualifier"))
        return skip_statement(parser);
    return is_word(parser, "class") ? parse_class(parser, class) : expected(parser, "a class");
}

etw_mof_class *etw_mof_parse(etw_loader *loader, const char *text, size_t size)
{
    mof_parser parser = {.loader = loader, .at = text, .end = text + size, .line = 1};
    etw_mof_class *first = NULL, **next = &first;
    for (advance(&parser); parser.kind != END;) {
        if (is_mark(&parser, '#')) {
            skip_directive(&parser);
        } else if (!accept(&parser, ';')) {
            etw_mof_class *class = new_node(&parser, sizeof *class);
            if (!class)
                break;
            class->is_broken = !parse_declaration(&parser, class);
            if (class->is_broken)
                recover(&parser);
            if (class->name) {
                *next = class;
                next = &class->next;
            }
        }
    }
    etw_buffer_free(&parser.literal);
    return first;
}

const etw_mof_qualifier *etw_mof_find(const etw_mof_qualifier *list, const char *name)
{
    while (list && !etw_same_word(list->name, name))
        list = list->next;
    bool is_false = list && list->value_count == 1 && etw_same_word(list->values->text, "false");
    return is_false ? NULL : list;
}

const char *etw_mof_text(const etw_mof_qualifier *list, const char *name)
{
    const etw_mof_qualifier *qualifier = etw_mof_find(list, name);
    return qualifier && qualifier->values ? qualifier->values->text : NULL;
}
