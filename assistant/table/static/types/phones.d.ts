// Made by `python -m scripts.page_types`. Do not edit.

declare namespace Phones {
  interface Address {
    ip: string;
    adapter: string;
    prefix: number;
  }

  interface Door {
    url: string;
    invitation: Phones.Invitation | null;
    other_addresses: Phones.Address[];
    is_unreached: boolean;
  }

  interface Invitation {
    link: string;
    qr: Phones.QrCode;
  }

  interface Phones {
    seats: Phones.SeatStatus[];
    door: Phones.Door | null;
  }

  interface QrCode {
    size: number;
    path: string;
  }

  type SeatStatus = "open" | "here" | "away" | "laptop";

  interface SeatingView {
    screen: "seating";
    players: string[];
    open: string[];
  }

  interface Uninvited {
    screen: "uninvited";
  }
}
