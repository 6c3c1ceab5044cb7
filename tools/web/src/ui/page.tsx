import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { App, Notice } from "../app.ts";
import { saveSgf } from "../files.ts";
import { Table } from "./board.tsx";
import { Button } from "./controls.tsx";
import { Dialog, NewGameForm, OpenForm } from "./dialogs.tsx";
import { EditPanel } from "./edit-panel.tsx";
import { Help } from "./help.tsx";
import { LearnPanel } from "./learn-panel.tsx";
import { PlayPanel } from "./play-panel.tsx";
import { StudyPanel } from "./study-panel.tsx";

const NOTICE_MILLISECONDS = 3000;
const UNDO_MILLISECONDS = 15_000;

const TABS = [
  { name: "play", label: "Play", Panel: PlayPanel },
  { name: "study", label: "Study", Panel: StudyPanel },
  { name: "learn", label: "Learn", Panel: LearnPanel },
  { name: "edit", label: "Edit", Panel: EditPanel },
] as const;

const DIALOGS = {
  new: { title: "New game", Content: NewGameForm },
  open: { title: "Open a game", Content: OpenForm },
  help: { title: "Rules and keys", Content: Help },
};

function Toast({ app, notice }: { app: App; notice: Notice }): JSX.Element {
  const dismiss = (): void => app.tell(undefined);
  useEffect(() => {
    // An error stays until it has been read.
    const time = notice.undo ? UNDO_MILLISECONDS : NOTICE_MILLISECONDS;
    const timer = notice.isError ? undefined : setTimeout(dismiss, time);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class={`toast ${notice.isError ? "error" : ""}`} role={notice.isError ? "alert" : "log"}>
      <span>{notice.text}</span>
      {notice.undo && <Button label="Undo" onClick={notice.undo} />}
      <Button look="icon" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export function Page({ app }: { app: App }): JSX.Element {
  const { Panel } = TABS.find(({ name }) => name === app.modeName) ?? TABS[0];
  const dialog = app.dialog && DIALOGS[app.dialog];
  return (
    <>
      <header class="top">
        <h1>Amazons</h1>
        <nav>
          {TABS.map(({ name, label }) => (
            <button
              type="button"
              aria-current={name === app.modeName ? "page" : undefined}
              onClick={() => app.switchTo(name)}
            >
              {label}
            </button>
          ))}
        </nav>
        <Button look="shrinks" icon="add" label="New game" onClick={() => app.showDialog("new")} />
        <Button look="shrinks" icon="open" label="Open" onClick={() => app.showDialog("open")} />
        <Button look="shrinks" icon="save" label="Save SGF" onClick={() => saveSgf(app)} />
        <Button
          look="icon"
          icon="help"
          label="Rules and keys"
          onClick={() => app.showDialog("help")}
        />
      </header>
      <main>
        <Table app={app} />
        <aside>
          <Panel app={app} />
        </aside>
      </main>
      {app.notice && !dialog && <Toast app={app} notice={app.notice} />}
      {dialog && (
        <Dialog app={app} title={dialog.title}>
          <dialog.Content app={app} />
        </Dialog>
      )}
    </>
  );
}
