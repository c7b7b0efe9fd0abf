// The strip at the top: who this phone is, what is being played, and the score.

import { byId, dotted, element, teamClass } from "./dom.js";

/** A game that keeps no team scores, such as one person's practice. */
const isPractice = (view) => Boolean(view.progress) && view.teams.every((team) => team.score === null);

export function endsAt(view) {
  const minutes = view.progress?.minutes;
  if (!minutes) return "";
  return `ends about ${new Date(Date.now() + minutes * 60000).toLocaleTimeString([], { timeStyle: "short" })}`;
}

function lines(view) {
  const { me, role, teams, progress } = view;
  if (isPractice(view)) return [element("b.playing", {}, progress.label)];
  if (role === "host" && progress)
    return [element("b.playing", {}, progress.label), element("small", {}, dotted("Host", endsAt(view)))];
  const title = { host: "Host", captain: "Captain" }[role] ?? me?.name;
  return [element("b", {}, title), element("small", {}, teams[me?.team]?.name)];
}

export function showBadge(view) {
  const { me, role, teams, progress } = view;
  const practice = isPractice(view);
  const scores = teams.length === 2 ? teams.map((team) => team.score).join(" – ") : teams[me?.team]?.score;
  const pips = role === "host" ? (progress?.pips ?? []) : [];
  byId("badge").className = practice ? "" : teamClass(me?.team);
  byId("role").replaceChildren(...lines(view));
  byId("score").textContent = progress && !practice ? (scores ?? "") : "";
  byId("pips").replaceChildren(...pips.map((pip) => element(`span.${pip.state}.${pip.wide ? "wide" : ""}`)));
}
