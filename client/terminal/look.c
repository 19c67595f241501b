#include "client/terminal/look.h"

#include <wchar.h>

enum {
    DEFAULT = -1,
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    PALE_ORANGE = 214,
};

/* Numbers in xterm's 256 colours, then in the basic 8. */
struct swatch {
    int16_t dark, light;
    int16_t basic_dark, basic_light;
};

/* The first six snakes were picked to stay apart for the red-blind and the green-blind too. */
static const struct swatch swatches[INK_COUNT] = {
    [INK_PLAIN] = {DEFAULT, DEFAULT, DEFAULT, DEFAULT},
    [INK_MUTED] = {246, 242, DEFAULT, DEFAULT},
    [INK_FAINT] = {240, 249, BLUE, BLUE},
    [INK_ACCENT] = {80, 30, CYAN, BLUE},
    [INK_GOOD] = {84, 28, GREEN, GREEN},
    [INK_WARNING] = {214, 166, YELLOW, MAGENTA},
    [INK_DANGER] = {203, 160, RED, RED},
    [INK_FOOD] = {203, 160, RED, RED},
    [INK_GROUND] = {238, 252, BLUE, BLUE},
    [INK_WALL] = {60, 146, BLUE, BLUE},
    [INK_WALL_SHADE] = {237, 103, BLUE, BLUE},
    [INK_CLOSED] = {52, 217, RED, RED},
    [INK_CLOSED_SHADE] = {234, 174, RED, RED},
    [INK_HAZARD] = {170, 127, MAGENTA, MAGENTA},
    [INK_GOLD] = {220, 136, YELLOW, YELLOW},
    [INK_SILVER] = {250, 244, WHITE, CYAN},
    [INK_BRONZE] = {173, 130, RED, RED},
    [INK_ROCK] = {235, 238, BLACK, BLACK},
    [INK_FLOOR] = {248, 252, WHITE, WHITE},
    [INK_PATH] = {77, 77, GREEN, GREEN},
    [INK_ON_PAPER] = {16, 16, BLACK, BLACK},
    [INK_HEAT] = {222, 130, YELLOW, RED},
    {180, 137, YELLOW, RED},
    {144, 101, CYAN, MAGENTA},
    {109, 66, CYAN, MAGENTA},
    {67, 103, BLUE, BLUE},
    {60, 146, BLUE, BLUE},
    [INK_SNAKE] = {84, 71, GREEN, GREEN},
    {208, PALE_ORANGE, YELLOW, YELLOW},
    {75, 32, CYAN, CYAN},
    {211, 125, MAGENTA, MAGENTA},
    {226, 58, WHITE, BLACK},
    {99, 93, RED, RED},
    {130, 124, YELLOW, YELLOW},
    {159, 24, CYAN, CYAN},
    {181, 95, MAGENTA, MAGENTA},
    {250, 240, WHITE, BLACK},
};

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

static int as_rgb(int number)
{
    if (number >= 232)
        return (8 + 10 * (number - 232)) * 0x010101;
    int cube = number - 16;
    return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}

int look_colour(const struct look *look, enum ink ink)
{
    const struct swatch *swatch = &swatches[ink];
    if (look->colours == COLOURS_NONE || ink == INK_PLAIN)
        return DEFAULT;
    if (look->colours == COLOURS_8)
        return look->light ? swatch->basic_light : swatch->basic_dark;
    int number = look->light ? swatch->light : swatch->dark;
    return look->colours == COLOURS_TRUE ? as_rgb(number) : number;
}

static bool is_pale(const struct look *look, enum ink ink)
{
    int colour = look_colour(look, ink);
    return look->light &&
           (look->colours == COLOURS_8 ? colour == YELLOW
                                       : colour != DEFAULT && swatches[ink].light == PALE_ORANGE);
}

enum ink look_legible(const struct look *look, enum ink ink)
{
    return is_pale(look, ink) ? INK_PLAIN : ink;
}

struct pen look_badge(const struct look *look, enum ink ink)
{
    return (struct pen){(uint8_t)ink, STYLE_REVERSE, is_pale(look, ink) ? INK_ON_PAPER : INK_PLAIN};
}

/* Stand-ins for the characters that screens draw with. The first row that has one counts. */
static const struct {
    const wchar_t *characters;
    wchar_t console; /* 0 if the console has them all */
    char ascii;
} stand_ins[] = {
    {L"─═", 0, '-'},        {L"│║", 0, '|'},      {L"┌┐└┘├┤┬┴┼╔╗╚╝", 0, '+'},
    {L"━╌╴╶–—", L'─', '-'}, {L"┃╎╵╷", L'│', '|'}, {L"╭┏", L'┌', '+'},
    {L"╮┓", L'┐', '+'},     {L"╰┗", L'└', '+'},   {L"╯┛", L'┘', '+'},
    {L"↑▲", 0, '^'},        {L"↓▼", 0, 'v'},      {L"←◄", 0, '<'},
    {L"→►", 0, '>'},        {L"◀◂‹", L'◄', '<'},  {L"▶▸›", L'►', '>'},
    {L"·", 0, '.'},         {L"…", '~', '~'},     {L"•■", 0, '*'},
    {L"●◆★", L'■', '*'},    {L"○", 0, 'o'},       {L"×✕", 'x', 'x'},
    {L"✓", L'√', '+'},      {L"█▓▒▀▄▌▐", 0, '#'}, {L"░", 0, ':'},
    {L"▆▇", L'█', '#'},     {L"▁▂", '_', '_'},
};

int32_t look_character(const struct look *look, int32_t character)
{
    if (character < 0x80 || look->glyphs == GLYPHS_FULL)
        return character;
    for (int row = 0; row < COUNT_OF(stand_ins); row++) {
        if (!wcschr(stand_ins[row].characters, (wchar_t)character))
            continue;
        if (look->glyphs == GLYPHS_ASCII)
            return stand_ins[row].ascii;
        return stand_ins[row].console ? stand_ins[row].console : character;
    }
    return character;
}
