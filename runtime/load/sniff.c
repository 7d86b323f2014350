#include "load/sniff.h"

#include <string.h>

#include "base/text.h"
#include "load/encoding.h"

static bool mentions(const char *text, const char *word)
{
    for (; *text; text++)
        if (etw_lower(*text) == word[0] && etw_starts_with_word(text, word))
            return true;
    return false;
}

static const char *after(const char *text, const char *closer)
{
    const char *found = strstr(text, closer);
    return found ? found + strlen(closer) : "";
}

static const char *skip_space(const char *text)
{
    while (etw_is_space(*text))
        text++;
    return text;
}

static const char *skip_mof_comments(const char *text)
{
    while (*(text = skip_space(text)) == '/' && (text[1] == '/' || text[1] == '*'))
        text = after(text + 2, text[1] == '/' ? "\n" : "*/");
    return text;
}

static bool starts_like_mof(const char *text)
{
    text = skip_mof_comments(text);
    if (*text == '#') {
        text = skip_space(text + 1);
        return etw_starts_with_word(text, "pragma") || etw_starts_with_word(text, "include");
    }
    if (*text == '[')
        return mentions(text, "class");
    return etw_starts_with_word(text, "class ") || etw_starts_with_word(text, "instance of") ||
           etw_starts_with_word(text, "qualifier ");
}

/* Whether a qualifier of that name is given a value, which C sources and prose rarely mimic. */
static bool has_qualifier(const char *text, const char *name)
{
    for (; *(text += strcspn(text, "[,")); text++) {
        const char *word = skip_space(text + 1);
        if (etw_starts_with_word(word, name)) {
            const char *open = skip_space(word + strlen(name));
            if (*open == '(' || *open == '{')
                return true;
        }
    }
    return false;
}

static bool is_etw_mof(const char *text)
{
    return has_qualifier(text, "EventType") ||
           (has_qualifier(text, "Guid") && mentions(text, "eventtrace"));
}

static const char *root_element(const char *text)
{
    while (*(text = skip_space(text)) == '<' && (text[1] == '?' || text[1] == '!'))
        text = after(text, strncmp(text, "<!--", 4) == 0 ? "-->" : ">");
    text += *text == '<';
    size_t prefix = strcspn(text, ": \t\n>");
    return text[prefix] == ':' ? text + prefix + 1 : text;
}

static bool is_etw_xml(const char *text)
{
    const char *root = root_element(text);
    if (etw_starts_with_word(root, "instrumentationManifest"))
        return true;
    return (etw_starts_with_word(root, "assembly") ||
            etw_starts_with_word(root, "instrumentation")) &&
           mentions(root, "<provider");
}

static etw_sniffed classify(const char *text, size_t size)
{
    enum { BINARY_PROBE = 256, LONGEST_OPENING = 16 };
    if (memchr(text, 0, size < BINARY_PROBE ? size : BINARY_PROBE))
        return (etw_sniffed){.kind = ETW_TEXT_BINARY};
    if (*skip_space(text) == '<')
        return (etw_sniffed){ETW_TEXT_XML, is_etw_xml(text), true};
    if (starts_like_mof(text))
        return (etw_sniffed){ETW_TEXT_MOF, is_etw_mof(text), true};
    const char *opening = skip_mof_comments(text);
    etw_sniffed other = {.starts_well = *opening == '[' || strlen(opening) < LONGEST_OPENING};
    /* If only its start is wrong, a parser can say what is. */
    if (strstr(text, "<instrumentationManifest"))
        other.kind = ETW_TEXT_XML;
    else if (is_etw_mof(text))
        other.kind = ETW_TEXT_MOF;
    return other;
}

bool etw_sniff_text(etw_blob content, etw_sniffed *sniffed)
{
    etw_buffer buffer = {0};
    const char *text = etw_decode_text_file(content, &buffer);
    if (text)
        *sniffed = classify(text, buffer.size);
    etw_buffer_free(&buffer);
    return text != NULL;
}
