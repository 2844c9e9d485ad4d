const utc = (options) => new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
const DAY = utc({ day: "numeric", month: "short", year: "numeric" });
const CLOCK = utc({ hour: "2-digit", minute: "2-digit" });
const DAY_MS = 86400000;

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
export const percent = (share) => (share > 0 && share < 0.0005 ? "<0.1%" : `${(share * 100).toFixed(1)}%`);
export const day = (text) => DAY.format(new Date(text));
export const days = ({ start, end }) => (start ? DAY.formatRange(new Date(start), new Date(end)) : "Undated");
export const isoDay = (date) => date.toISOString().slice(0, 10);
export const clock = (text) => CLOCK.format(new Date(text));
// Midnight to the second is what a date with no time becomes.
export const moment = (text) => (new Date(text) % DAY_MS ? `${day(text)}, ${clock(text)}` : day(text));

export function duration(seconds) {
  if (seconds < 90) return `${Math.max(0, Math.round(seconds))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86400)} days`;
}

export const ago = (text) => `${duration((Date.now() - new Date(text)) / 1000)} ago`;
