// Shows the chosen game of the match report on the board, and loads the other parts of a long list.

const replay = /** @type {HTMLElement & {ply: number}} */ (
  document.querySelector("amazons-replay")
);
const caption = /** @type {HTMLElement} */ (document.querySelector("figcaption"));
const list = /** @type {HTMLElement} */ (document.getElementById("list"));
const games = /** @type {HTMLTableSectionElement} */ (document.getElementById("games"));
const chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("part"));
const headings = Array.from(list.querySelectorAll("th"), (heading) => heading.textContent);
const firstPart = games.innerHTML;

/** @param {Element | null | undefined} row */
function showGame(row) {
  if (!(row instanceof HTMLTableRowElement)) return;
  games.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  replay.setAttribute("moves", "");
  replay.setAttribute("fen", row.dataset.fen ?? "");
  replay.setAttribute("moves", row.dataset.moves ?? "");
  replay.ply = Number.MAX_SAFE_INTEGER;
  /** @param {string} heading */
  const cell = (heading) => row.cells[headings.indexOf(heading)]?.textContent ?? "";
  caption.textContent =
    `Game ${cell("Game")}: ${cell("White")} (White) against ${cell("Black")}, ` +
    `${cell("Result")} (${cell("End")}${row.title && ": "}${row.title})`;
}

/** @param {string} rows */
function showPart(rows) {
  games.innerHTML = rows;
  list.scrollTop = 0;
  showGame(games.rows[0]);
}

/** @param {HTMLSelectElement} select */
function loadChosenPart(select) {
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  const part = select.selectedIndex;
  trouble.textContent = "";
  if (part === 0) {
    showPart(firstPart);
    return;
  }
  const folder = select.dataset.folder ?? "";
  const script = document.createElement("script");
  script.src = `${encodeURIComponent(folder)}/${part + 1}.js`;
  script.onload = script.onerror = () => {
    script.remove();
    if (select.selectedIndex !== part) return;
    if (script.dataset.rows) showPart(script.dataset.rows);
    else trouble.textContent = `These games are in the folder ${folder}. Keep it beside the page.`;
  };
  document.head.append(script);
}

games.addEventListener("click", (event) => {
  showGame(/** @type {Element} */ (event.target).closest("tr"));
});

// Up and down choose the game, and the board's own keys go through it.
list.addEventListener("keydown", (event) => {
  const row = games.querySelector("[aria-current]");
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    const next = event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
    showGame(next);
    next?.scrollIntoView({ block: "nearest" });
    event.preventDefault();
  } else if (!replay.dispatchEvent(new KeyboardEvent("keydown", event))) {
    event.preventDefault();
  }
});

chooser?.addEventListener("change", () => {
  loadChosenPart(chooser);
});
if (chooser) chooser.selectedIndex = 0;
showGame(games.rows[0]);
