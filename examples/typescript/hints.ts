// Streams hints with the Connect client, which works the same in a browser. Run it as:
//     npm ci && npm start http://HOST:PORT [grpc-web]
import { createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { CoachService } from "./gen/freecell_coach/v1/service_pb.js";

const [baseUrl, protocol] = process.argv.slice(2);
const transport = protocol === "grpc-web" ? createGrpcWebTransport({ baseUrl }) : createConnectTransport({ baseUrl });
const coach = createClient(CoachService, transport);

for await (const { advice, final } of coach.streamHints({ position: { source: { case: "deal", value: 1n } } })) {
  console.log(final ? "final:" : "so far:", advice?.hints[0]?.text ?? advice?.text);
}
