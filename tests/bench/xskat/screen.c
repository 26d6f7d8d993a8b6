/* Stands in for Xlib under the stock xskat binary, by LD_PRELOAD: no X server, no socket.
 * What XSkat draws goes to stdout, a line each. Clicks come from stdin, and pauses are dropped. */
#define XLIB_ILLEGAL_ACCESS
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>

enum { ROOT = 1, LETTER_WIDTH = 9, LINE_HEIGHT = 16, CARD_WIDTH = 64, CARD_HEIGHT = 94, HAND_CURSOR = 60 };

static Screen screen = {.root = ROOT, .root_depth = 1, .white_pixel = 1};
static Display display = {.screens = &screen};
static Window table;
static Pixmap card_back; /* the 32 faces follow it */
static XID last_id = 100;

Display *XOpenDisplay(const char *name) { return &display; }
char *XGetDefault(Display *d, const char *program, const char *option) { return strcmp(option, "shortcut") ? NULL : "0"; }
int XTextWidth(XFontStruct *font, const char *text, int length) { return LETTER_WIDTH * length; }
GC XCreateGC(Display *d, Drawable on, unsigned long mask, XGCValues *values) { return (GC)++last_id; }
Pixmap XCreateBitmapFromData(Display *d, Drawable on, const char *data, unsigned w, unsigned h) { return ++last_id; }
Cursor XCreateFontCursor(Display *d, unsigned shape) { return shape; }
int XDefineCursor(Display *d, Window window, Cursor cursor) { return printf("turn %d\n", cursor == HAND_CURSOR); }

XFontStruct *XLoadQueryFont(Display *d, const char *name) {
  static XFontStruct font = {.max_bounds.width = LETTER_WIDTH};
  return &font;
}

Pixmap XCreatePixmap(Display *d, Drawable on, unsigned w, unsigned h, unsigned depth) {
  ++last_id;
  if (w == CARD_WIDTH && h == CARD_HEIGHT && !card_back) card_back = last_id;
  return last_id;
}

Window XCreateSimpleWindow(Display *d, Window parent, int x, int y, unsigned w, unsigned h, unsigned border_width,
                           unsigned long border, unsigned long background) {
  ++last_id;
  if (parent == ROOT) table = last_id;
  else if (parent == table) printf("dialog %u %u\n", w / LETTER_WIDTH, h / LINE_HEIGHT);
  else printf("button %d %d %lu\n", (x + 4) / LETTER_WIDTH, (y + 4) / LINE_HEIGHT, last_id);
  return last_id;
}

int XCopyArea(Display *d, Drawable from, Drawable to, GC gc, int from_x, int from_y, unsigned w, unsigned h, int x, int y) {
  if (to == table && from > card_back && from <= card_back + 32) printf("card %d %d %lu\n", x, y, from - card_back - 1);
  return 0;
}

int XDrawImageString(Display *d, Drawable on, GC gc, int x, int y, const char *text, int length) {
  if (on == table && length && text[0] != ' ') printf("text %d %d %.*s\n", x + LETTER_WIDTH * length / 2, y, length, text);
  return 0;
}

/* Asks once in each turn of XSkat's event loop. The answer is "window x y": window 0 is the table, and -1 no click. */
Bool XCheckMaskEvent(Display *d, long mask, XEvent *event) {
  static int just_clicked;
  long window;
  int x, y;
  if (just_clicked) return just_clicked = False;
  puts("click?");
  fflush(stdout);
  if (scanf("%ld %d %d", &window, &x, &y) != 3) exit(0);
  if (window < 0) return False;
  event->xbutton = (XButtonEvent){.type = ButtonPress, .window = window ? window : table, .x = x, .y = y, .button = 1};
  return just_clicked = True;
}

/* XSkat selects only to sleep, and reads the clock only to seed its coin flips. */
int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *pause) { return 0; }
time_t time(time_t *now) { return atol(getenv("XSKAT_SEED")); }

#define IGNORE(name) long ignored_##name(void) __asm__(#name); long ignored_##name(void) { return 0; }
IGNORE(XAllocColor) IGNORE(XBell) IGNORE(XChangeGC) IGNORE(XChangeProperty) IGNORE(XCheckTypedWindowEvent)
IGNORE(XClearWindow) IGNORE(XCloseDisplay) IGNORE(XCopyPlane) IGNORE(XDestroyWindow) IGNORE(XDisplayHeight)
IGNORE(XDisplayName) IGNORE(XDisplayWidth) IGNORE(XDrawLine) IGNORE(XDrawLines) IGNORE(XDrawPoint) IGNORE(XDrawPoints)
IGNORE(XDrawRectangle) IGNORE(XDrawString) IGNORE(XFillRectangle) IGNORE(XFlush) IGNORE(XFreeColors) IGNORE(XFreeGC)
IGNORE(XFreePixmap) IGNORE(XLookupKeysym) IGNORE(XLookupString) IGNORE(XMapWindow) IGNORE(XMoveWindow)
IGNORE(XParseColor) IGNORE(XParseGeometry) IGNORE(XQueryColor) IGNORE(XQueryColors) IGNORE(XSelectInput)
IGNORE(XSetClassHint) IGNORE(XSetErrorHandler) IGNORE(XSetIOErrorHandler) IGNORE(XSetStandardProperties)
IGNORE(XSetWMHints) IGNORE(XSetWMNormalHints) IGNORE(XSync) IGNORE(XUnmapWindow)
