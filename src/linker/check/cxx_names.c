/* Undefined names that C++ explains.
 *
 * C++ lets functions share a name, so it writes the parameters into the symbol: `lcd_clear(int)`
 * becomes _Z9lcd_cleari, which is "mangled". To the linker that is simply another name than
 * lcd_clear, and another than lcd_clear(char).
 */
#include <ctype.h>

#include "linker/check/failures.h"

const char *cxx_plain_name(const char *mangled)
{
    if (!text_starts_with(mangled, "_Z"))
        return NULL;
    const char *digits = mangled + strlen(mangled[2] == 'L' ? "_ZL" : "_Z");
    char *letters;
    size_t length = isdigit((unsigned char)*digits) ? strtoul(digits, &letters, 10) : 0;
    return length && length <= strlen(letters) ? text_copy(letters, length) : NULL;
}

static bool is_available(const struct symbol *symbol)
{
    return symbol && (symbol_is_defined(symbol) || symbol->offers || symbol->is_compiled_away);
}

static const struct symbol *find_mangled(const struct link *link, const char *plain)
{
    const char *start = text_format("_Z%zu%s", strlen(plain), plain);
    FOR_EACH (symbol, link->symbols) {
        if (symbol->name[0] == '_' && text_starts_with(symbol->name, start) && is_available(symbol))
            return symbol;
    }
    return NULL;
}

bool explain_linkage(struct facts *facts, struct diagnostic *message, const char *name)
{
    const char *plain = cxx_plain_name(name);
    const struct symbol *other =
        plain ? symbol_find(facts->link, plain) : find_mangled(facts->link, name);
    if (!is_available(other))
        return false;
    message->name = "extern-c";
    if (plain) {
        diagnostic_cause(message, "%s defines the C name %s, but C++ asks for the mangled name %s",
                         definer_text(facts, other), plain, name);
        diagnostic_fix(message, "declare it extern \"C\", or put extern \"C\" { } around the "
                                "#include of its header");
    } else {
        diagnostic_cause(message, "%s defines %s in C++, where its name is mangled to %s",
                         definer_text(facts, other), text_demangled(other->name), other->name);
        diagnostic_fix(message, "write extern \"C\" before that definition");
    }
    return true;
}

static bool explain_class_table(struct diagnostic *message, const char *name)
{
    bool is_vtable = text_starts_with(name, "_ZTV");
    const char *demangled = strstr(text_demangled(name), " for ");
    if (!demangled || (!is_vtable && !text_starts_with(name, "_ZTI")))
        return false;
    const char *class = demangled + strlen(" for ");
    message->name = "vtable";
    diagnostic_cause(message,
                     "the compiler puts it in the file that defines the first virtual function of "
                     "%s that is not inline, and no file in this link does",
                     class);
    diagnostic_fix(message,
                   "define each virtual function of %s, the destructor too, or mark it `= 0'%s",
                   class, is_vtable ? "" : "; and give -fno-rtti to all files or to none");
    return true;
}

/* A function of the same name and scope, with other parameters or another `const`. */
static const struct symbol *find_overload(const struct link *link, const char *name)
{
    const char *demangled = text_demangled(name);
    size_t length = strcspn(demangled, "(");
    const char *word = demangled + length;
    while (word > demangled && (isalnum((unsigned char)word[-1]) || word[-1] == '_'))
        word--;
    word = text_copy(word, demangled + length - word);
    FOR_EACH (symbol, link->symbols) {
        if (*word && demangled[length] && is_available(symbol) &&
            text_starts_with(symbol->name, "_Z") && strstr(symbol->name, word) &&
            strncmp(text_demangled(symbol->name), demangled, length + 1) == 0)
            return symbol;
    }
    return NULL;
}

bool explain_cxx_name(struct facts *facts, struct diagnostic *message, const char *name)
{
    const char *demangled = text_demangled(name);
    if (demangled == name)
        return false;
    if (explain_class_table(message, name))
        return true;
    const struct symbol *overload = find_overload(facts->link, name);
    const char *parameters = strchr(demangled, '(');
    if (overload) {
        message->name = "signature";
        diagnostic_cause(message, "%s defines %s, which to C++ is another function",
                         definer_text(facts, overload), text_demangled(overload->name));
        diagnostic_fix(message, "make the declaration and the definition agree, or define both");
    } else if (memchr(demangled, '<', strcspn(demangled, "(")) && !strstr(demangled, "operator<")) {
        message->name = "template";
        diagnostic_cause(message, "the compiler makes a template's code only where it sees both "
                                  "the body and a use");
        diagnostic_fix(message, "move the body into the header");
    } else if (!parameters && strstr(demangled, "::")) {
        message->name = "static-member";
        diagnostic_cause(message, "a static member in a class, like an `extern' in a namespace, "
                                  "is only a declaration");
        diagnostic_fix(message, "define %s in one source file, or declare it `inline'", demangled);
    } else {
        return false;
    }
    return true;
}
