// A host of MCP Apps, for a page: the library's own bridge around a sandboxed frame.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

/** All that a view has asked the host to do. */
window.asked = [];

window.show = async (html, result) => {
  const frame = document.createElement("iframe");
  Object.assign(frame, { sandbox: "allow-scripts", style: "width: 100%; max-width: 720px" });
  document.body.replaceChildren(frame);
  const bridge = new AppBridge(null, { name: "test", version: "1" }, { openLinks: {}, serverTools: {} });
  bridge.onopenlink = bridge.oncalltool = async (params) => {
    window.asked.push(params);
    return { content: [] };
  };
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
  bridge.oninitialized = () => void bridge.sendToolInput({ arguments: {} }).then(() => bridge.sendToolResult(result));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
};
