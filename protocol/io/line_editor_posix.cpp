#include <histedit.h>

#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <new>
#include <optional>
#include <utility>

#include "engine/support/text.hpp"
#include "protocol/io/mouse.hpp"
#include "protocol/io/terminal.hpp"

namespace amazons {

// What libedit's callbacks share with the editor.
struct EditedLine {
  std::string prompt;
  std::wstring typed;                         // before the reading was broken off
  std::optional<TerminalInput> interruption;  // what broke it off
};

namespace {

EditedLine& edited_line(EditLine* editor) {
  void* line = nullptr;
  el_get(editor, EL_CLIENTDATA, &line);
  return *static_cast<EditedLine*>(line);
}

char* editor_prompt(EditLine* editor) { return edited_line(editor).prompt.data(); }

void keep_typed(EditLine* editor) {
  const LineInfoW* const line = el_wline(editor);
  edited_line(editor).typed.assign(line->buffer, line->lastchar);
}

unsigned char break_off(EditLine* editor, TerminalInput why) {
  keep_typed(editor);
  edited_line(editor).interruption = std::move(why);
  return CC_EOF;
}

unsigned char on_mouse_report(EditLine* editor, int last_key) {
  const std::optional<TerminalInput> click = read_mouse_report(last_key, [editor] {
    wchar_t key = 0;
    return el_wgetc(editor, &key) == 1 ? static_cast<int>(key) : EOF;
  });
  return click ? break_off(editor, *click) : CC_NORM;
}

unsigned char on_redraw_key(EditLine* editor, int /*key*/) {
  return break_off(editor, {TerminalInput::Kind::kRedraw});
}

// While it lives, a change of the window's size makes a read fail with EINTR.
class WakeOnResize {
 public:
  WakeOnResize() {
    struct sigaction wake {};
    wake.sa_handler = [](int) {};
    sigaction(SIGWINCH, &wake, &old_);
  }
  ~WakeOnResize() { sigaction(SIGWINCH, &old_, nullptr); }
  WakeOnResize(const WakeOnResize&) = delete;
  WakeOnResize& operator=(const WakeOnResize&) = delete;

 private:
  struct sigaction old_ {};
};

}  // namespace

struct LineEditor::State {
  // libedit decodes keys by the locale, and our text is UTF-8 whatever the user's is.
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t old_locale = uselocale(utf8);
  EditLine* editor = el_init("amazons", stdin, stdout, stderr);
  History* lines = history_init();
  EditedLine line;
};

LineEditor::LineEditor(bool on_full_screen) : state_(std::make_unique<State>()) {
  constexpr int kHistoryLines = 1000;
  EditLine* const editor = state_->editor;
  if (editor == nullptr || state_->lines == nullptr) throw std::bad_alloc();
  HistEvent event;
  history(state_->lines, &event, H_SETSIZE, kHistoryLines);
  history(state_->lines, &event, H_SETUNIQUE, 1);
  el_set(editor, EL_HIST, history, state_->lines);
  el_set(editor, EL_CLIENTDATA, &state_->line);
  el_set(editor, EL_PROMPT, editor_prompt);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, on_full_screen ? 0 : 1);
  const auto bind = [&](const char* keys, const char* action) {
    el_set(editor, EL_BIND, keys, action, nullptr);
  };
  bind("^W", "ed-delete-prev-word");
  bind("^R", "em-inc-search-prev");
  bind("\\e[3~", "ed-delete-next-char");
  if (!on_full_screen) return;
  // Between lines too, or a click would be echoed while the computer thinks.
  el_set(editor, EL_SETTY, "-x", "-echo", "-icanon", nullptr);
  el_wset(editor, EL_ADDFN, L"mouse", L"", on_mouse_report);
  el_wset(editor, EL_ADDFN, L"redraw", L"", on_redraw_key);
  bind("\\e[<", "mouse");
  bind("\\e[M", "mouse");
  bind("^L", "redraw");
}

LineEditor::~LineEditor() {
  el_end(state_->editor);
  history_end(state_->lines);
  uselocale(state_->old_locale);
  if (state_->utf8 != nullptr) freelocale(state_->utf8);
}

TerminalInput LineEditor::read(const std::string& prompt) {
  EditLine* const editor = state_->editor;
  EditedLine& line = state_->line;
  line.prompt = prompt;
  if (!line.typed.empty()) el_wpush(editor, std::exchange(line.typed, {}).c_str());
  const WakeOnResize waking;
  el_resize(editor);
  int count = 0;
  const char* const text = el_gets(editor, &count);
  if (line.interruption) return *std::exchange(line.interruption, std::nullopt);
  if (count < 0 && errno == EINTR) {
    keep_typed(editor);
    return {TerminalInput::Kind::kRedraw};
  }
  if (text == nullptr || count <= 0) return {TerminalInput::Kind::kEnd};
  std::string entered(trim(text));
  if (HistEvent event; !entered.empty()) history(state_->lines, &event, H_ENTER, entered.c_str());
  return {TerminalInput::Kind::kLine, std::move(entered)};
}

}  // namespace amazons
