// The protocol's JSON, by the names that the web page's annotations use. Only `tsc` reads this.
import type * as advice from "./src/gen/freecell_coach/v1/advice_pb.js";
import type * as course from "./src/gen/freecell_coach/v1/course_pb.js";
import type * as game from "./src/gen/freecell_coach/v1/game_pb.js";
import type * as library from "./src/gen/freecell_coach/v1/library_pb.js";
import type * as picture from "./src/gen/freecell_coach/v1/picture_pb.js";
import type * as player from "./src/gen/freecell_coach/v1/player_pb.js";
import type * as practice from "./src/gen/freecell_coach/v1/practice_pb.js";
import type * as review from "./src/gen/freecell_coach/v1/review_pb.js";
import type * as search from "./src/gen/freecell_coach/v1/search_pb.js";
import type * as service from "./src/gen/freecell_coach/v1/service_pb.js";
import type * as session from "./src/gen/freecell_coach/v1/session_pb.js";

declare global {
  namespace Api {
    type Exercise = course.ExerciseJson;
    type CourseLesson = course.CourseLessonJson;
    type Term = course.TermJson;
    type Change = picture.ChangeJson;
    type Sequel = picture.SequelJson;
    type Game = game.GameJson;
    type Step = game.StepJson;
    type Move = game.MoveJson;
    type Board = game.BoardJson;
    type Place = game.PlaceJson;
    type Position = game.PositionJson;
    type Rules = game.RulesJson;
    type Zone = game.ZoneJson;
    type Autoplay = game.AutoplayJson;
    type Layout = game.LayoutJson;
    type Variant = game.VariantJson;
    type RunLimit = game.RunLimitJson;
    type Box = picture.BoxJson;
    type Doubt = picture.DoubtJson;
    type Advice = advice.AdviceJson;
    type Plan = advice.PlanJson;
    type Hint = advice.HintJson;
    type Warning = advice.WarningJson;
    type DeadEnd = advice.DeadEndJson;
    type HintLevel = advice.HintLevelJson;
    type WarningKind = advice.WarningKindJson;
    type Review = review.ReviewJson;
    type Summary = review.SummaryJson;
    type Lesson = review.LessonJson;
    type Habit = review.HabitJson;
    type Par = review.ParJson;
    type Counting = search.CountingJson;
    type Aim = search.AimJson;
    type Verdict = search.VerdictJson;
    type Feedback = session.FeedbackJson;
    type Reminder = session.ReminderJson;
    type HintRequest = session.HintRequestJson;
    type Standing = practice.StandingJson;
    type Form = practice.FormJson;
    type Task = practice.TaskJson;
    type Difficulty = practice.DifficultyJson;
    type Entry = library.EntryJson;
    type Player = player.PlayerJson;
    type KeptPlayer = library.KeptPlayerJson;
    type Sitting = practice.SittingJson;
    interface Calls {
      LearnFromGame: [service.LearnFromGameRequestJson, service.LearnFromGameResponseJson];
      PrepareEntry: [service.PrepareEntryRequestJson, service.PrepareEntryResponseJson];
      ChoosePuzzle: [service.ChoosePuzzleRequestJson, service.ChoosePuzzleResponseJson];
      ListLessons: [service.ListLessonsRequestJson, service.ListLessonsResponseJson];
      DoExercise: [service.DoExerciseRequestJson, service.DoExerciseResponseJson];
      CoachTurn: [service.CoachTurnRequestJson, service.CoachTurnResponseJson];
      ReadGame: [service.ReadGameRequestJson, service.ReadGameResponseJson];
      ReadPicture: [service.ReadPictureRequestJson, service.ReadPictureResponseJson];
      FindSteps: [service.FindStepsRequestJson, service.FindStepsResponseJson];
      WriteGame: [service.WriteGameRequestJson, service.WriteGameResponseJson];
      SplitRecords: [service.SplitRecordsRequestJson, service.SplitRecordsResponseJson];
      NewDeal: [service.NewDealRequestJson, service.NewDealResponseJson];
      GetDailyDeal: [service.GetDailyDealRequestJson, service.GetDailyDealResponseJson];
      NewPuzzle: [service.NewPuzzleRequestJson, service.NewPuzzleResponseJson];
      GetStanding: [service.GetStandingRequestJson, service.GetStandingResponseJson];
      ReviewMove: [service.ReviewMoveRequestJson, service.ReviewMoveResponseJson];
      Compare: [service.CompareRequestJson, service.CompareResponseJson];
      CheckTask: [service.CheckTaskRequestJson, service.CheckTaskResponseJson];
      GetHints: [service.GetHintsRequestJson, service.GetHintsResponseJson];
      Evaluate: [service.EvaluateRequestJson, service.EvaluateResponseJson];
    }
    type AnalyzeGameRequest = service.AnalyzeGameRequestJson;
    type AnalyzeGameResponse = service.AnalyzeGameResponseJson;
  }
}
