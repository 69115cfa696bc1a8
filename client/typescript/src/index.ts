export * from "./coach.js";
export * from "./gen/freecell_coach/v1/advice_pb.js";
export * from "./gen/freecell_coach/v1/game_pb.js";
export * from "./gen/freecell_coach/v1/practice_pb.js";
export * from "./gen/freecell_coach/v1/review_pb.js";
export * from "./gen/freecell_coach/v1/search_pb.js";
export * from "./gen/freecell_coach/v1/service_pb.js";
export * from "./gen/freecell_coach/v1/session_pb.js";
