// Written by scripts/protocol_types.py from the server's types. Do not edit.

export interface TableInfo {
  code: string;
  link: string;
  reach: "internet" | "lan" | "local";
  build: string;
}

export interface Standing {
  name: string;
  matches: number;
  wins: number;
  hands: number;
  average: number;
  best: number;
  member: number;
  bot: boolean;
  rating: number;
}

export interface MatchPlayer {
  name: string;
  average: number;
  nerts_size: number;
  penalty: number;
  bonus: number;
  member: number;
}

export interface PastMatch {
  number: number;
  began_at: number;
  winners: string[];
  players: MatchPlayer[];
  status: "ended" | "finished" | "playing";
}

export interface HeadToHead {
  members: number[];
  ahead: number[];
  level: number;
}

export interface Standings {
  players: Standing[];
  matches: PastMatch[];
  head_to_head: HeadToHead[];
  evening: Standing[];
}

export interface Listing {
  code: string;
  name: string;
  players: string[];
  free_seats: number;
  bots: number;
  in_match: boolean;
  locked: boolean;
}

export interface HostingState {
  sharing: boolean;
  url: string | null;
  problem: string | null;
  install: string | null;
  addresses: string[];
}

export interface StoredTable {
  code: string;
  name: string;
  members: string[];
  played_at: number;
}

export interface StoredTables {
  tables: StoredTable[];
  more: boolean;
}

export interface StoredEntry {
  at: number;
  body: string;
}

export interface GameSummary {
  players: string[];
  totals: number[];
  has_dealt: boolean;
  is_unfinished: boolean;
}

export interface Commit {
  entries: StoredEntry[];
  needs_flush: boolean;
  summary: GameSummary;
}

export interface Send {
  peers: number[];
  text: string;
}

export interface Outcome {
  commit: Commit | null;
  sends: Send[];
  closes: number[];
  wake_at: number | null;
  fault: string | null;
}

export interface SeatCards {
  nerts: number;
  nerts_top: string | null;
  work: string[][];
  stock: number;
  waste: number;
  waste_top: string | null;
  stuck: boolean;
  played: number;
  bonus: number;
}

export interface Cards {
  centre: string[][];
  owners: number[][];
  seats: SeatCards[];
}

export interface Puzzle {
  cards: Cards;
  seat: number;
  moves: string[];
}

export interface Missed {
  ms: number;
  card: string;
  moves: string[];
  shows: (string | null)[];
  ways: string[][];
  opens_space: boolean;
  played_ms: number | null;
  kind: "buried" | "flipped_past" | "left_waiting" | "slow_nerts" | "fill_space" | "look_ahead" | "make_space" | "watch_nerts";
  puzzle: Puzzle | null;
  cost: number;
}

export interface Slip {
  habit: "buried" | "flipped_past" | "left_waiting" | "slow_nerts";
  ms: number;
  card: string;
  moves: string[];
  played_ms: number | null;
  kind: "buried" | "flipped_past" | "left_waiting" | "slow_nerts" | "fill_space" | "look_ahead" | "make_space" | "watch_nerts";
  cost: number;
}

export interface Run {
  ms: number;
  moves: string[];
  points: number;
}

export interface Course {
  leads: number[];
  end_ms: number;
  turned_ms: number;
}

export interface Par {
  score: number;
  low: number;
  high: number;
  lead: number;
  runs: number;
}

export interface Account {
  deal: number;
  pace: number;
  choices: number;
  chance: number;
}

export interface Review {
  score: number;
  lead: number;
  card_seconds: number;
  flip_seconds: number;
  moves_per_minute: number;
  races_won: number;
  races_lost: number;
  missed: Missed[];
  slips: Slip[];
  focus: "buried" | "flipped_past" | "left_waiting" | "slow_nerts" | "fill_space" | "look_ahead" | "make_space" | "watch_nerts" | "flip_pace" | "pace";
  level: number | null;
  best: Run | null;
  course: Course;
  par: Par | null;
  account: Account | null;
}

export interface Welcome {
  type: "welcome";
  seat: number | null;
  token: string | null;
  last_id: number;
}

export interface PersonView {
  member: number;
  name: string;
  emblem: string;
  here: boolean;
  ready: boolean;
  comfort: "child" | "relaxed" | null;
}

export interface SeatView {
  name: string;
  connected: boolean;
  player: number;
  back: number;
  bot: boolean;
  level: number | null;
  ready: boolean;
  leaving: boolean;
  lag_ms: number;
  away: boolean;
  member: number | null;
  owner: number | null;
  emblem: string;
  comfort: "child" | "relaxed" | null;
  learning: boolean;
  partner: number | null;
  pair?: PersonView[];
  stock_holder?: number;
  nerts?: number;
  nerts_top?: string | null;
  work?: string[][];
  stock?: number;
  waste?: number;
  waste_top?: string | null;
  stuck?: boolean;
  played?: number;
  bonus?: number;
}

export interface WatcherView {
  watcher: number;
  name: string;
  waiting: boolean;
  member: number | null;
  wants: number | null;
  away: boolean;
  learning: boolean;
}

export interface Handicap {
  nerts_size: number | null;
  penalty: number | null;
  bonus: number;
  flip: number | null;
}

export interface Rules {
  target: number;
  hands: number | null;
  hands_to_win: number | null;
  nerts_size: number;
  work_piles: number;
  flip: number;
  penalty: number;
  call_bonus: number;
  king_bonus: number;
  runs_to_space: boolean;
  nerts_to_space: boolean;
  auto_call: boolean;
  drag_only: boolean;
  floor_zero: boolean;
  winner_takes_more: boolean;
  handicaps: Handicap[];
  teams: number[];
}

export interface MemberView {
  member: number;
  name: string;
  back: number;
  here: boolean;
  barred: boolean;
  guest: boolean;
}

export interface KnockView {
  knock: number;
  name: string;
  member: number | null;
  barred: boolean;
}

export interface PauseView {
  cause: "asked" | "dropped" | "empty" | "restart" | "stalled";
  seats: number[];
}

export interface Award {
  kind: "best_hand" | "comeback" | "most_aces" | "most_calls" | "most_centre" | "most_kings" | "most_races" | "own_aces" | "own_best_hand" | "own_calls" | "own_centre" | "own_hands" | "own_races" | "quickest_call" | "steadiest";
  value: number;
}

export interface Person {
  member: number;
  name: string;
  emblem: string;
}

export interface ResultLine {
  player: number;
  member: number | null;
  name: string;
  back: number;
  left: boolean;
  scores: number[];
  total: number;
  pooled: number;
  played: number | null;
  nerts: number;
  bonus: number;
  emblem: string;
  level: number | null;
  award: Award | null;
  wins: number;
  partner: number | null;
  pair?: Person[];
}

export interface CloseRace {
  ms: number;
  card: string;
  winner: number;
  loser: number;
  margin_ms: number;
}

export interface Result {
  match: number;
  rules: Rules;
  players: ResultLine[];
  over: boolean;
  winners: number[];
  ended: "blocked" | "called" | null;
  caller: number | null;
  closest_race: CloseRace | null;
}

export interface SetAsideView {
  hands: number;
  players: string[];
}

export interface OwnCards {
  stock: string[];
  waste: string[];
}

export interface View {
  type: "view";
  phase: "countdown" | "finished" | "lobby" | "paused" | "playing" | "scored";
  era: number;
  last_id: number;
  totals: number[];
  pooled: number[];
  winner: number | null;
  seats: SeatView[];
  seat: number | null;
  watcher: number | null;
  host: number | null;
  watchers: WatcherView[];
  rules: Rules;
  scores: number[][];
  may_go_on: boolean;
  pause_on_drop: boolean;
  even_match: boolean;
  level_change: number;
  wins: number[];
  take_turns: boolean;
  queue: number[];
  match: number;
  name: string;
  locked: boolean;
  listed: boolean;
  deal: string | null;
  deal_from?: number;
  hand_ms?: number;
  missing: number[];
  awaited: number[];
  screens: number[];
  members: MemberView[];
  member: number | null;
  devices: number;
  removable_devices: number;
  device_added_by: string | null;
  is_host: boolean;
  host_name: string | null;
  operator: boolean;
  knocks: KnockView[];
  pause?: PauseView;
  result?: Result;
  set_aside?: SetAsideView;
  resumes?: boolean;
  countdown_ms?: number;
  centre?: string[][];
  owners?: number[][];
  rotations?: number;
  agreements?: number;
  ended?: "blocked" | "called" | null;
  caller?: number | null;
  own?: OwnCards;
}

export interface Moved {
  type: "moved";
  seat: number;
  id?: number;
  member?: number;
  move: string;
  shows?: string;
}

export interface MoveRefused {
  type: "refused";
  id: number;
  reason: string;
  code: "already_stuck" | "covered" | "does_not_build" | "hand_in_play" | "hand_over" | "match_over" | "nerts_left" | "no_centre_pile" | "no_such_pile" | "not_playable" | "not_stuck" | "nothing_to_flip" | "same_pile" | "space_for_nerts" | "space_from_work" | "beaten" | "not_a_move" | "not_playing" | "old_era" | "too_many_moves" | "watching" | "partner_first" | "partners_stock";
  by?: number;
  margin_ms?: number;
}

export interface Reached {
  type: "reached";
  seat: number;
  card: string | null;
  to: string;
  way: number;
  ms?: number;
}

export interface Flipping {
  type: "flipping";
}

export interface Raced {
  type: "raced";
  card: string;
  winner: number;
  loser: number;
}

export interface Reacted {
  type: "reacted";
  seat: number;
  emoji: "🍋" | "👏" | "🔥" | "😂" | "😤" | "😱";
}

export interface Readied {
  type: "readied";
  seat: number;
  ready: boolean;
}

export interface Lag {
  type: "lag";
  seat: number;
  ms: number;
}

export interface Ping {
  type: "ping";
  id: number;
}

export interface Roster {
  type: "roster";
  name: string;
  locked: boolean;
  members: MemberView[];
}

export interface Knocking {
  type: "knocking";
  name: string;
  member: number | null;
  barred: boolean;
  approvers: string[];
  reason: "locked" | "new_device" | "no_regular" | "removed";
  founder: string | null;
}

export interface NewTable {
  type: "new_table";
  code: string;
}

export interface DeviceCode {
  type: "device_code";
  code: string;
  seconds: number;
}

export interface Echoed {
  type: "echoed";
  id: number;
}

export interface Error {
  type: "error";
  reason: string;
  code: "already_joined" | "bad_device_code" | "bad_message" | "bad_name" | "bad_rules" | "declined" | "failed" | "host_only" | "join_first" | "join_timeout" | "moved" | "name_taken" | "no_such_player" | "not_allowed" | "not_now" | "reloading" | "removed" | "replaced" | "restarting" | "seat_taken" | "seated_only" | "seats_changed" | "signed_out" | "storage" | "table_full" | "too_fast" | "too_many_changes" | "too_many_members" | "unknown_table" | "unknown_token" | "unreadable";
  member?: number;
}

export interface Join {
  type: "join";
  name?: string | null;
  token?: string | null;
  watch?: boolean;
  unique?: boolean;
  member?: number | null;
  device_code?: string | null;
  key?: string | null;
  look?: boolean;
  unless_in_use?: boolean;
}

export interface Pong {
  type: "pong";
  id?: number | string | null;
}

export interface Follow {
  type: "follow";
  hands?: boolean;
  races?: boolean;
}

export interface Reach {
  type: "reach";
  card?: string | null;
  to?: string;
  way?: number;
}

export interface Ready {
  type: "ready";
  ready?: boolean;
}

export interface Play {
  type: "move";
  id: number;
  move: string;
  era?: number | null;
}

export interface GoOn {
  type: "go_on";
}

export interface Pause {
  type: "pause";
}

export interface React {
  type: "react";
  emoji: "🍋" | "👏" | "🔥" | "😂" | "😤" | "😱";
}

export interface Sit {
  type: "sit";
  player?: number | null;
}

export interface SitOut {
  type: "sit_out";
  player?: number | null;
}

export interface Rename {
  type: "rename";
  name: string;
  unique?: boolean;
}

export interface SetEmblem {
  type: "set_emblem";
  emblem: "bird" | "boat" | "cat" | "fish" | "flower" | "lemon" | "moon" | "sun";
}

export interface SetComfort {
  type: "set_comfort";
  comfort: "child" | "relaxed" | null;
  player?: number | null;
  member?: number | null;
}

export interface PairUp {
  type: "pair_up";
  player?: number | null;
}

export interface SwapStock {
  type: "swap_stock";
  member: number;
}

export interface LinkDevice {
  type: "link_device";
}

export interface KeepDevices {
  type: "keep_devices";
}

export interface SignOut {
  type: "sign_out";
  devices?: "others" | "this";
}

export interface Leave {
  type: "leave";
}

export interface TakeGuests {
  type: "take_guests";
  code: string;
}

export interface Answer {
  type: "answer";
  knocks: number[];
  admit: boolean;
}

export interface Here {
  type: "here";
}

export interface Learn {
  type: "learn";
  learning?: boolean;
}

export interface Echo {
  type: "echo";
  id: number;
}

export interface AddBot {
  type: "add_bot";
  level?: number;
}

export interface SetLevel {
  type: "set_level";
  player: number;
  level: number;
}

export interface StandIn {
  type: "stand_in";
  player: number;
  level?: number;
}

export interface GiveSeat {
  type: "give_seat";
  player: number;
  watcher: number;
}

export interface Pair {
  type: "pair";
  member: number;
  player?: number | null;
}

export interface DrawPartners {
  type: "draw_partners";
}

export interface Remove {
  type: "remove";
  player?: number | null;
  watcher?: number | null;
  member?: number | null;
}

export interface Readmit {
  type: "readmit";
  member: number;
}

export interface SetGuest {
  type: "set_guest";
  member: number;
  guest: boolean;
}

export interface Configure {
  type: "configure";
  pause_on_drop?: boolean | null;
  even_match?: boolean | null;
  take_turns?: boolean | null;
  locked?: boolean | null;
  listed?: boolean | null;
  name?: string | null;
  rules?: Record<string, unknown> | null;
  players?: number[] | null;
}

export interface EndMatch {
  type: "end_match";
  match?: number | null;
}

export interface ResumeMatch {
  type: "resume_match";
}

export interface HandStep {
  type: "hand";
  rules: Rules;
  players: string[];
  backs: number[];
  members: (number | null)[];
  partners: (number | null)[];
  totals: number[];
  pooled: number[];
  cards: Cards;
}

export interface MoveStep {
  type: "move";
  ms: number;
  seat: number;
  move: string;
  shows?: string;
  cards?: Cards;
}

export interface RaceStep {
  type: "race";
  ms: number;
  card: string;
  winner: number;
  loser: number;
  margin_ms: number;
}

export interface EndStep {
  type: "end";
  ended: "blocked" | "called";
  scores: number[];
  totals: number[];
  pooled: number[];
  over: boolean;
  winners: number[];
}

export interface RecordRefusal {
  type: "refusal";
  line: number;
  problem: "empty" | "header" | "json" | "line" | "lineup" | "notation" | "players" | "rules" | "text" | "version" | "already_stuck" | "covered" | "does_not_build" | "hand_in_play" | "hand_over" | "match_over" | "nerts_left" | "no_centre_pile" | "no_such_pile" | "not_playable" | "not_stuck" | "nothing_to_flip" | "same_pile" | "space_for_nerts" | "space_from_work";
  reason: string;
}

export interface NewGame {
  rules?: Record<string, unknown>;
  deal?: string | null;
  deal_from?: number;
  waited?: number;
}

export interface OpenGame {
  type: "game";
  log: StoredEntry[];
  new?: NewGame | null;
  seed?: number | null;
  operator_key?: string | null;
}

export interface OpenPeer {
  type: "open";
  peer: number;
}

export interface Receive {
  type: "receive";
  peer: number;
  text: string;
}

export interface SetHidden {
  type: "hidden";
  peer: number;
  is_hidden: boolean;
}

export interface ClosePeer {
  type: "close";
  peer: number;
}

export interface Committed {
  type: "committed";
  length: number;
}

export interface PauseGame {
  type: "pause";
}

export interface Wake {
  type: "wake";
}

export interface TellGame {
  type: "event";
  game: string;
  event: OpenGame | OpenPeer | Receive | SetHidden | ClosePeer | Committed | PauseGame | Wake;
  now: number;
  date: number;
}

export interface AskRecord {
  type: "record";
  match?: number | null;
}

export interface AskSteps {
  type: "steps";
  match?: number | null;
}

export interface AskReview {
  type: "review";
  hand: number;
  seat: number;
  with_par: boolean;
  match?: number | null;
}

export interface AskStandings {
  type: "standings";
}

export interface AskSpreadsheet {
  type: "spreadsheet";
}

export interface AskGame {
  type: "question";
  game: string;
  question: AskRecord | AskSteps | AskReview | AskStandings | AskSpreadsheet;
  token: string | null;
}

export interface ReadFile {
  type: "read";
}

export interface AskPuzzles {
  type: "puzzles";
  seed: number;
}

export type Message = Welcome | View | Moved | MoveRefused | Reached | Flipping | Raced | Reacted | Readied | Lag | Ping | Roster | Knocking | NewTable | DeviceCode | Echoed | Error;

export type Request = Join | Pong | Follow | Reach | Ready | Play | GoOn | Pause | React | Sit | SitOut | Rename | SetEmblem | SetComfort | PairUp | SwapStock | LinkDevice | KeepDevices | SignOut | Leave | TakeGuests | Answer | Here | Learn | Echo | AddBot | SetLevel | StandIn | GiveSeat | Pair | DrawPartners | Remove | Readmit | SetGuest | Configure | EndMatch | ResumeMatch;

export type Step = HandStep | MoveStep | RaceStep | EndStep | RecordRefusal;

export type Call = TellGame | AskGame | ReadFile | AskReview | AskPuzzles;

export type GameEvent = OpenGame | OpenPeer | Receive | SetHidden | ClosePeer | Committed | PauseGame | Wake;

export type Question = AskRecord | AskSteps | AskReview | AskStandings | AskSpreadsheet;

export const STANDARD_RULES: Rules = {"target": 100, "hands": null, "hands_to_win": null, "nerts_size": 13, "work_piles": 4, "flip": 3, "penalty": 2, "call_bonus": 0, "king_bonus": 0, "runs_to_space": false, "nerts_to_space": false, "auto_call": false, "drag_only": false, "floor_zero": false, "winner_takes_more": false, "handicaps": [], "teams": []};
export const RULE_OPTIONS = {"target": [1, 1000], "hands": [1, 1000000], "hands_to_win": [1, 100], "nerts_size": [1, 26], "work_piles": [1, 6], "flip": [1, 3], "penalty": [0, 10], "call_bonus": [0, 50], "king_bonus": [0, 50], "runs_to_space": null, "nerts_to_space": null, "auto_call": null, "drag_only": null, "floor_zero": null, "winner_takes_more": null} as const;
export const HANDICAP_OPTIONS = {"nerts_size": [1, 26], "penalty": [0, 10], "bonus": [0, 50], "flip": [1, 3]} as const;
export const TEAM_SIZES = [[2, 2], [3, 3], [2, 2, 2]] as const;
export const HANDS_WITH_HANDICAPS = 6;
export const FIRST_DEAL = "first-17081";
export const LEVEL_ERROR = { spread: 1.4, bias: 0.38 };
export const LARGEST_REQUEST = 4096;
export const LARGEST_BACKLOG = 262144;
export const MAX_PLAYERS = 6;
export const LONGEST_NAME = 24;
export const CHARACTERS = [["Moka", "moka"], ["Pesto", "pesto"], ["Rag\u00f9", "ragu"], ["Bab\u00e0", "baba"], ["Gnocco", "gnocco"], ["Cannolo", "cannolo"], ["Arancino", "arancino"], ["Carciofo", "carciofo"], ["Peperino", "peperino"], ["Espresso", "espresso"]] as const;
export const HIGHEST_LEVEL = 10;
