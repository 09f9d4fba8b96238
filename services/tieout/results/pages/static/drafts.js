// Keeps what is typed on the server, under its author's name, and puts it back. Nothing is stored in the browser.

import { all, made, parsed } from "./page.js";
import { post, resume } from "./session.js";

const main = document.querySelector("main");
const { page } = main.dataset;
const drafts = new Map(); // by form: the name and value of each field
const unsaved = new Set();
const touched = new Set(); // what was typed while the drafts were on their way is newer than they are
const PROSE = "textarea, input:not([type]), input[type=text]";
let saving = null;
let resting = null;
let failing = false;

export const formNamed = (name) => document.getElementById(`form-${name}`)?.closest("form[data-form]");
export const draftNames = () => [...drafts.keys()];
const isChoice = (field) => ["checkbox", "radio"].includes(field.type);
const fieldsOf = (form) => [...form.elements].filter((it) => it.name && it.matches("textarea, select, input:not([type=hidden], [type=password], [type=file])"));

function note(form) {
  if (isShared(form)) return noteChanges(form);
  const fields = fieldsOf(form).filter((it) => it.checked || !isChoice(it));
  const prose = fields.find((it) => it.matches(PROSE) && it.value.trim());
  if (!prose && !drafts.has(form.dataset.form)) return;
  // The text comes first, so that it can be shown when its form is gone.
  const ordered = [...new Set([prose, ...fields])];
  change(form.dataset.form, prose && ordered.map((it) => [it.name, it.value]));
  saveSoon();
}

// Of a form that holds what colleagues saved too, only one's own changes are kept, so that theirs show through.
const isShared = (form) => form.matches("[data-shared]");
const savedValue = (field) => field.defaultValue ?? (field.querySelector("[selected]") ?? field.options[0]).value;
const tickOf = (field, on) => `${on ? "+" : "-"}${field.name}`;

function noteChanges(form) {
  const changed = fieldsOf(form).filter((it) => (isChoice(it) ? it.checked !== it.defaultChecked : it.value !== savedValue(it)));
  changed.sort((one, other) => other.matches(PROSE) - one.matches(PROSE));
  change(form.dataset.form, changed.length && changed.map((it) => [isChoice(it) ? tickOf(it, it.checked) : it.name, it.value]));
  saveSoon();
}

function change(name, fields) {
  fields ? drafts.set(name, fields) : drafts.delete(name);
  unsaved.add(name);
}

// The first key is saved at once, and then a few times a second.
function saveSoon() {
  if (resting) return void (resting.typed = true);
  resting = {};
  save();
  setTimeout(() => {
    const { typed } = resting;
    resting = null;
    if (typed) saveSoon();
  }, 400);
}

export function discard(name) {
  touched.add(name);
  if (drafts.has(name)) change(name, null);
  for (const orphan of all(".orphan")) if (orphan.dataset.of === name) orphan.remove();
  return save();
}

async function send(name) {
  unsaved.delete(name);
  const body = new URLSearchParams({ page, form: name, fields: drafts.has(name) ? JSON.stringify(drafts.get(name)) : "" });
  // A browser lets only 64 KiB outlive the page.
  const response = await post("/app/drafts", body, { keepalive: String(body).length < 30_000 }).catch(() => undefined);
  if (!response?.ok) unsaved.add(name);
  failing = !response?.ok;
  await warn(formNamed(name), response);
}

async function warn(form, response) {
  const said = failing && response && (await parsed(response)).querySelector(".empty p");
  for (const earlier of all(".not-kept")) earlier.remove();
  if (!failing || !form) return;
  const warning = made("not-kept");
  const cause = response === null ? "Your session has ended." : (said?.textContent ?? "Tieout did not answer.");
  warning.querySelector("span").textContent = `${cause} This text is only in this tab.`;
  Object.assign(warning.querySelector("button"), { hidden: response !== null, onclick: resume });
  form.append(warning);
}

// One request at a time, so that the last to arrive is the last that was typed.
export function save() {
  saving ??= (async () => {
    do {
      await (unsaved.size && send([...unsaved][0]));
    } while (unsaved.size && !failing);
    saving = null;
  })();
  return saving;
}

function fill(form, fields) {
  const given = Map.groupBy(fields, ([name]) => name);
  const changed = fieldsOf(form).filter((field) => {
    const has = (name) => (given.get(name) ?? []).some(([, value]) => value === field.value);
    const ticked = () => (isShared(form) ? field.checked !== has(tickOf(field, !field.checked)) : has(field.name));
    const [property, value] = isChoice(field) ? ["checked", ticked()] : ["value", given.get(field.name)?.[0][1] ?? field.value];
    if (field[property] === value) return false;
    field[property] = value;
    return true;
  });
  if (!changed.length) return;
  for (let box = form.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  changed[0].dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "restored" }));
}

export function restore() {
  for (const orphan of all(".orphan")) orphan.remove();
  for (const [name, fields] of drafts) {
    if (formNamed(name)) {
      fill(formNamed(name), fields);
      continue;
    }
    const orphan = made("orphan");
    orphan.dataset.of = name;
    orphan.querySelector("textarea").value = fields[0][1];
    orphan.querySelector("button").onclick = () => discard(name);
    main.prepend(orphan);
  }
}

async function load() {
  const response = await fetch(`/app/drafts?${new URLSearchParams({ page })}`);
  if (!response.ok || response.redirected) return;
  for (const [name, fields] of Object.entries(await response.json())) if (!touched.has(name)) drafts.set(name, fields);
  restore();
}

if (page) {
  addEventListener("input", ({ target, detail }) => {
    const { form } = target;
    if (!form?.dataset.form || !target.name || detail === "restored") return;
    if (target.matches(PROSE) || isShared(form)) touched.add(form.dataset.form);
    note(form);
  });
  for (const event of ["tieout:resumed", "online", "visibilitychange"]) addEventListener(event, save);
  addEventListener("beforeunload", (event) => {
    if (failing && [...unsaved].some((name) => drafts.has(name))) event.preventDefault();
    else for (const name of [...unsaved]) send(name);
  });
  load().catch(() => {});
}
