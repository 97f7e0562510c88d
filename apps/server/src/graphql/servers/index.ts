import "./connecting.ts";
import "./saving.ts";
import "./servers.ts";
import "./snippets.ts";
