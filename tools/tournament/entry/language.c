#include "tools/tournament/entry/language.h"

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

bool language_is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           ((status.st_mode & S_IXUSR) || language_of(path));
}
