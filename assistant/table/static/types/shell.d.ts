// Made by `python -m scripts.page_types`. Do not edit.

declare namespace Shell {
  interface Actions {
    "blabel.begin": { details: { after_lesson?: number | null }; reply: null };
    "blabel.call": { details: { word?: string }; reply: null };
    "blabel.check_sound": { details: undefined; reply: null };
    "blabel.choose": { details: { foreman?: string | null; lookout?: string | null }; reply: null };
    "blabel.correct_card": { details: { catastrophe: Blabel.Catastrophe; side?: Blabel.Side | null; destroys?: Blabel.Material[] | null; protector?: Blabel.Object | null; damage?: number[] | null }; reply: null };
    "blabel.count_down": { details: undefined; reply: null };
    "blabel.end_turn": { details: { builder?: string | null; construction?: Blabel.Construction | null; place?: Blabel.Place | null; turn?: number | null }; reply: null };
    "blabel.heard_word": { details: undefined; reply: null };
    "blabel.hold": { details: undefined; reply: null };
    "blabel.listen": { details: { is_listening: boolean }; reply: null };
    "blabel.look": { details: undefined; reply: Blabel.Secret };
    "blabel.next_step": { details: { step?: number | null }; reply: null };
    "blabel.note_try": { details: { turn: number; builder?: string | null; material?: Blabel.Material | null; object?: Blabel.Object | null }; reply: null };
    "blabel.own_words": { details: undefined; reply: string[] };
    "blabel.pass_catastrophe": { details: undefined; reply: null };
    "blabel.play_again": { details: undefined; reply: null };
    "blabel.prepare_word": { details: { word: string }; reply: null };
    "blabel.read_word": { details: undefined; reply: string };
    "blabel.repeat_step": { details: undefined; reply: null };
    "blabel.reset_card": { details: { catastrophe: Blabel.Catastrophe }; reply: null };
    "blabel.reveal": { details: { catastrophe?: Blabel.Catastrophe | null }; reply: null };
    "blabel.say_again": { details: undefined; reply: null };
    "blabel.set_announcements": { details: { announcements: Blabel.Announcements }; reply: null };
    "blabel.set_call_style": { details: { call_style: Blabel.CallStyle }; reply: null };
    "blabel.set_own_words": { details: { text: string }; reply: number };
    "blabel.start": { details: { players: string[]; mode?: Blabel.Mode; is_tracked?: boolean; call_style?: Blabel.CallStyle; is_listening?: boolean }; reply: null };
    "blabel.tell_outcome": { details: { is_win: boolean }; reply: null };
    "blabel.track": { details: { is_tracked: boolean }; reply: null };
    "blabel.votes": { details: { right: number; abstained?: number }; reply: null };
    "blabel.why": { details: undefined; reply: null };
    "blurble.allow": { details: { word: string }; reply: null };
    "blurble.answer": { details: { choice?: number | null }; reply: null };
    "blurble.award": { details: { player: string; word?: string }; reply: null };
    "blurble.change_card": { details: { name: string }; reply: null };
    "blurble.change_to_tie": { details: undefined; reply: null };
    "blurble.change_winner": { details: { player: string }; reply: null };
    "blurble.change_word": { details: { word: string; shout?: number | null }; reply: null };
    "blurble.clue": { details: undefined; reply: null };
    "blurble.correct": { details: { shout: number; word: string }; reply: null };
    "blurble.deal": { details: undefined; reply: null };
    "blurble.deck": { details: undefined; reply: Blurble.DeckView };
    "blurble.drop_out": { details: { player: string }; reply: null };
    "blurble.forget_word": { details: { word: string }; reply: null };
    "blurble.give_handicap": { details: { player: string; handicap?: Blurble.Handicap }; reply: null };
    "blurble.how_to_play": { details: undefined; reply: null };
    "blurble.join": { details: { player: string }; reply: null };
    "blurble.keep_voice": { details: undefined; reply: null };
    "blurble.keep_word": { details: { word: string }; reply: null };
    "blurble.name_card": { details: { name: string }; reply: null };
    "blurble.painted": { details: { race: number }; reply: null };
    "blurble.pause": { details: undefined; reply: null };
    "blurble.peek": { details: undefined; reply: string };
    "blurble.prefer": { details: { changes: Record<string, unknown> }; reply: null };
    "blurble.record_voice": { details: undefined; reply: null };
    "blurble.redo_voice": { details: { player: string }; reply: null };
    "blurble.refuse": { details: { word: string }; reply: null };
    "blurble.rematch": { details: undefined; reply: null };
    "blurble.replay": { details: { slow?: boolean }; reply: null };
    "blurble.save_race": { details: undefined; reply: string };
    "blurble.scores": { details: undefined; reply: null };
    "blurble.shout": { details: { player: string; word: string }; reply: null };
    "blurble.skip": { details: undefined; reply: null };
    "blurble.skip_voice": { details: undefined; reply: null };
    "blurble.start": { details: { players: string[]; options?: Blurble.Options | null; chosen?: Blurble.Preferences | null }; reply: null };
    "blurble.tie": { details: undefined; reply: null };
    "blurble.waveform": { details: undefined; reply: Blurble.Waveform };
    "blurble.why": { details: undefined; reply: null };
    "blurble.youngest": { details: { player: string }; reply: null };
    "boxless.begin": { details: { after_lesson?: number | null }; reply: null };
    "boxless.build": { details: { moment: string; builder: string; guess: Blabel.Construction }; reply: null };
    "boxless.call": { details: { word?: string }; reply: null };
    "boxless.check_sound": { details: undefined; reply: null };
    "boxless.choose": { details: { foreman?: string | null; lookout?: string | null }; reply: null };
    "boxless.correct_card": { details: { catastrophe: Blabel.Catastrophe; side?: Blabel.Side | null; destroys?: Blabel.Material[] | null; protector?: Blabel.Object | null; damage?: number[] | null }; reply: null };
    "boxless.count_down": { details: undefined; reply: null };
    "boxless.deal_again": { details: undefined; reply: null };
    "boxless.dictionaries_to_print": { details: { players: string[] }; reply: Boxless.Paper[] };
    "boxless.finish_turn": { details: { moment: string; place?: Blabel.Place | null }; reply: null };
    "boxless.heard_word": { details: undefined; reply: null };
    "boxless.hold": { details: undefined; reply: null };
    "boxless.listen": { details: { is_listening: boolean }; reply: null };
    "boxless.look_at": { details: { player: string }; reply: Boxless.Holding };
    "boxless.next_step": { details: { step?: number | null }; reply: null };
    "boxless.note_printed": { details: undefined; reply: null };
    "boxless.own_words": { details: undefined; reply: string[] };
    "boxless.pass_catastrophe": { details: undefined; reply: null };
    "boxless.pick": { details: { moment: string; card: number }; reply: null };
    "boxless.play_again": { details: undefined; reply: null };
    "boxless.prepare_word": { details: { word: string }; reply: null };
    "boxless.read_word": { details: undefined; reply: string };
    "boxless.repeat_step": { details: undefined; reply: null };
    "boxless.reset_card": { details: { catastrophe: Blabel.Catastrophe }; reply: null };
    "boxless.reveal": { details: { catastrophe?: Blabel.Catastrophe | null }; reply: null };
    "boxless.say_again": { details: undefined; reply: null };
    "boxless.set_announcements": { details: { announcements: Blabel.Announcements }; reply: null };
    "boxless.set_call_style": { details: { call_style: Blabel.CallStyle }; reply: null };
    "boxless.set_own_words": { details: { text: string }; reply: number };
    "boxless.skip_lessons": { details: undefined; reply: null };
    "boxless.start": { details: { players: string[]; mode?: Blabel.Mode; call_style?: Blabel.CallStyle; difficulty?: Blabel.Difficulty | null; is_guided?: boolean; is_listening?: boolean }; reply: null };
    "boxless.vote": { details: { moment: string; voter: string; catastrophe: Blabel.Catastrophe }; reply: null };
    "boxless.votes": { details: { right: number; abstained?: number }; reply: null };
    "boxless.warn": { details: { moment: string; word: number | string }; reply: null };
    "boxless.why": { details: undefined; reply: null };
    "home": { details: undefined; reply: null };
    "microphone.level": { details: undefined; reply: number };
    "microphone.names": { details: undefined; reply: string[] };
    "microphone.use": { details: { name?: string | null }; reply: null };
    "microphone.use_smaller_model": { details: undefined; reply: null };
    "new_sitting": { details: undefined; reply: null };
    "phones.move": { details: { player: string }; reply: null };
    "phones.off": { details: undefined; reply: null };
    "phones.on": { details: { ip?: string | null }; reply: null };
    "phones.unseat": { details: { player: string }; reply: null };
    "redo": { details: undefined; reply: null };
    "resume": { details: { game?: string }; reply: null };
    "undo": { details: undefined; reply: null };
    "voice.sample": { details: undefined; reply: null };
    "voice.state": { details: undefined; reply: Shell.VoiceView | null };
    "voice.use": { details: { choice: Shell.VoiceChoice }; reply: null };
  }

  type Hearing = "off" | "starting" | "ready";

  interface HearingView {
    state: Shell.Hearing;
    microphone: string | null;
    problem: string | null;
    warning: string | null;
    download: [number, number] | null;
    preparing: [number, number] | null;
    shortfall: string | null;
    slowness: string | null;
    smaller_model: string | null;
    direction: string | null;
  }

  interface Notice {
    number: number;
    text: string;
  }

  interface SavedGame {
    game: string;
    players: string[];
    is_over: boolean;
  }

  interface SeatScreen {
    screen: string;
    game: unknown;
  }

  interface SetUps {
    "blabel": Blabel.BlabelSetUp;
    "blurble": Blurble.BlurbleSetUp;
    "boxless": Boxless.BoxlessSetUp;
  }

  interface SharedScreen {
    screen: string;
    game: unknown;
    start: Shell.Start | null;
    can_undo: boolean;
    can_redo: boolean;
    speaker_problem: string | null;
    notices: Shell.Notice[];
  }

  interface Start {
    players: string[];
    saved: Shell.SavedGame[];
    is_stale: boolean;
    setup: Record<string, unknown>;
  }

  type VoiceChoice = "natural" | "system";

  interface VoiceView {
    choice: Shell.VoiceChoice;
    download: [number, number] | null;
    problem: string | null;
  }
}
