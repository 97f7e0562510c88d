// The conformance tool starts this for each scenario. It hands the scenario to the waiting test.
const [port, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context } = process.env;
await fetch(`http://127.0.0.1:${port}`, {
  method: "POST",
  body: JSON.stringify({ scenario, context, url }),
});
