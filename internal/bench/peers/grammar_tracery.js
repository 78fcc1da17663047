// Print how many tokens a CPU second Tracery joins into text. Standard input is its grammar as
// JSON, which starts from "origin". The argument is the folder that Tracery is installed in.
const path = require("path");
const tracery = require(path.join(process.argv[2], "node_modules", "tracery-grammar"));
const grammar = tracery.createGrammar(JSON.parse(require("fs").readFileSync(0, "utf8")));

/** @returns {number} */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {number} seconds @returns {number} */
function rate(seconds) {
  const start = cpuSeconds();
  let tokens = 0;
  while (cpuSeconds() - start < seconds) {
    for (let i = 0; i < 100; i++) tokens += grammar.flatten("#origin#").split(" ").length;
  }
  return tokens / (cpuSeconds() - start);
}

rate(1); // lets the compiler warm up
console.log(rate(2));
