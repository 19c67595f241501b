#include "tools/tournament/entry/language.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const struct language languages[] = {
    {".py", "python3"}, {".js", "node"},   {".mjs", "node"},      {".cjs", "node"},
    {".rb", "ruby"},    {".pl", "perl"},   {".lua", "lua"},       {".php", "php"},
    {".sh", "bash"},    {".jl", "julia"},  {".jar", "java -jar"}, {".java", "java"},
    {".r", "Rscript"},  {".tcl", "tclsh"}, {".c", NULL},          {".cc", NULL},
    {".cpp", NULL},     {".cs", NULL},     {".go", NULL},         {".hs", NULL},
    {".kt", NULL},      {".rs", NULL},     {".ts", NULL},
};

const struct language *language_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(languages); i++)
        if (strcasecmp(extension, languages[i].extension) == 0)
            return &languages[i];
    return NULL;
}

/* On a Windows drive or a USB stick every file is marked executable, logs and notes too. So one
 * with an extension must also start as a script or a binary does. */
static bool looks_executable(const char *path)
{
    static const char *const marks[] = {"#!", "\177ELF", "MZ", "\xcf\xfa\xed\xfe",
                                        "\xca\xfe\xba\xbe"};
    const char *dot = strrchr(path, '.');
    if (!dot || strchr(dot, '/'))
        return true;
    char start[4] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool whole = fread(start, sizeof start, 1, file) == 1;
    fclose(file);
    for (int i = 0; whole && i < COUNT_OF(marks); i++)
        if (strncmp(start, marks[i], strlen(marks[i])) == 0)
            return true;
    return false;
}

bool language_is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (language_of(path) || ((status.st_mode & S_IXUSR) && looks_executable(path)));
}
