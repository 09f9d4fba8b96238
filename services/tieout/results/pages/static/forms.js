// Sends a form without leaving the page, and changes only what the answer changes. Each form works without it.

import { discard, draftNames, formNamed, restore, save } from "./drafts.js";
import { all, complain, morph, parsed } from "./page.js";
import { announceSignOut, post, resume } from "./session.js";

const main = document.querySelector("main");
let queue = Promise.resolve();

// The second click of a double click may land on the form that the first one brought.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
  const form = event.target.closest("[data-discard]")?.closest("form");
  if (form) discard(form.dataset.form);
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  if (form.matches("[data-sign-out]")) return signOut(event);
  if (!form.dataset.form) return holdWhileLeaving(form);
  event.preventDefault();
  if (heldBack(form, event.submitter) || tooLarge(form)) return;
  busy(form, true);
  // In turn, so that each carries what the answer to the last has changed.
  queue = queue.then(() => send(form, event.submitter)).catch(reportError).finally(() => busy(form, false));
});

// Signing in changes the session, so the browser sends those forms itself.
function holdWhileLeaving(form) {
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), 3000);
}

async function signOut(event) {
  event.preventDefault();
  await Promise.race([save(), new Promise((resolve) => setTimeout(resolve, 2000))]);
  announceSignOut();
  event.target.submit();
}

function busy(form, is) {
  is ? form.setAttribute("aria-busy", "true") : form.removeAttribute("aria-busy");
  for (const field of all("textarea, input", form)) field.readOnly = is;
}

function heldBack(form, button) {
  const first = form.dataset.after?.split(" ") ?? [];
  const name = draftNames().find((each) => first.some((start) => each.startsWith(start)) && !formNamed(each)?.ariaBusy);
  if (name === undefined) return false;
  const place = formNamed(name) ?? orphanOf(name);
  complain(place, `This is not saved yet. Save it or clear it, then press “${button.textContent.trim()}” again.`);
  place.querySelector("textarea")?.focus({ preventScroll: true });
  place.querySelector(".answer").scrollIntoView({ block: "end" });
  return true;
}

// A server that refuses a large body may hang up before it can say why.
function tooLarge(form) {
  const field = all("[data-most-bytes]", form).find((it) => it.files[0]?.size > it.dataset.mostBytes);
  if (field) complain(form, `A file can have at most ${field.dataset.mostBytes / 1e6} MB. Split it, or scan it at a lower resolution.`);
  return Boolean(field);
}

const orphanOf = (name) => all(".orphan").find((each) => each.dataset.of === name);

async function send(form, button) {
  if (!form.isConnected) return;
  const fields = new FormData(form, button?.form === form ? button : null);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  await save();
  const response = await post(form.getAttribute("action"), body, { recover: resume }).catch(() => undefined);
  if (response === null) return complain(form, "Not saved, because your session has ended. Send it again to sign in.");
  const page = response && (await parsed(response));
  if (response?.redirected) await discard(form.dataset.form);
  if (page?.querySelector("main")?.dataset.page === main.dataset.page) return show(form, page, response);
  if (response?.redirected) return leave(form, response.url);
  const said = page?.querySelector(".empty p")?.textContent ?? "Tieout did not answer.";
  complain(form, `${said.replace(/\.?$/, ".")} Your text is still here, and sending it again is safe.`);
}

// The form stays busy until the next page is there.
function leave(form, address) {
  form.reset();
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

function show(form, page, response) {
  const name = form.dataset.form;
  const around = [];
  for (let each = form.parentElement; each !== main; each = each.parentElement) around.push(each);
  if (response.redirected) {
    form.reset();
    // A reload need not say again that it was saved, but must not take a new key or link away.
    const address = new URL(response.url);
    if (!page.querySelector(".secret")) address.searchParams.delete("saved");
    history.replaceState(null, "", address);
  }
  document.title = page.title;
  morph(main, page.querySelector("main"));
  restore();
  const stray = main.querySelector(".stray");
  if (orphanOf(name)) stray?.querySelector("textarea")?.remove();
  // If the form is gone or out of sight, its answer goes where it stood.
  const menu = form.isConnected && form.closest("details");
  if (menu && response.redirected) menu.open = false;
  const answer = stray ?? (menu && !menu.open ? form.querySelector(".answer") : null);
  const home = around.find((each) => each.isConnected && each.matches("article, section, .card, .heading"));
  if (answer) home?.append(answer, orphanOf(name) ?? "");
  dispatchEvent(new Event("tieout:updated"));
  main.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
}
