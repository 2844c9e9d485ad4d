// Runs before the first paint, so that a chosen theme does not flash the other.
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "system";

addEventListener("DOMContentLoaded", () => {
  document.getElementById("theme").addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const { dataset } = document.documentElement;
    const next = (dataset.theme === "system" ? system : dataset.theme) === "dark" ? "light" : "dark";
    dataset.theme = next === system ? "system" : next;
    localStorage.setItem("theme", dataset.theme);
  });
});
