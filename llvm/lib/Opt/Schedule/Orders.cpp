//===- Orders.cpp - Ways to order a region --------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Schedule/Orders.h"
#include <set>

using namespace llvm;
using namespace llvm::wavefold;

/// The longest computation of an address that moves with its load.
constexpr unsigned MaxAddressSize = 12;

namespace {
class DemandScheduler {
public:
  explicit DemandScheduler(const Region &R) : R(R), Live(R) {
    for (const Region::Node &N : R.Nodes)
      Missing.push_back(N.Before.size());
  }

  Order run();

private:
  static constexpr unsigned Placed = ~0u;

  void offer(unsigned N);
  void place(unsigned N);
  void demand(unsigned Root);

  const Region &R;
  Tracker Live;
  /// How many of those before it are yet to be placed.
  SmallVector<unsigned, 0> Missing;
  /// Those that could be placed now, and need no more registers then.
  std::set<unsigned> Free;
  Order Result;
};
} // namespace

void DemandScheduler::offer(unsigned N) {
  if (Missing[N])
    return;
  const Words Change = Live.changeOf(N);
  if (Change.Vector < 0 ||
      (Change.Vector == 0 && Change.Scalar <= 0 && !R.Nodes[N].Reads.empty()))
    Free.insert(N);
}

void DemandScheduler::place(unsigned N) {
  Free.erase(N);
  Missing[N] = Placed;
  Live.place(N);
  Result.push_back(N);
  for (const unsigned Later : R.Nodes[N].After) {
    --Missing[Later];
    offer(Later);
  }
  for (const unsigned V : R.Nodes[N].Reads)
    if (Live.readersLeft(V) == 1)
      for (const unsigned Reader : R.Values[V].Readers)
        offer(Reader);
}

/// Places \p Root, after all that it needs.
void DemandScheduler::demand(unsigned Root) {
  SmallVector<std::pair<unsigned, unsigned>> Path = {{Root, 0}};
  while (!Path.empty()) {
    auto &[N, Next] = Path.back();
    if (Missing[N] == Placed) {
      Path.pop_back();
    } else if (Missing[N]) {
      Path.emplace_back(unsigned(R.Nodes[N].Before[Next++]), 0);
    } else {
      place(N);
      while (!Free.empty())
        place(*Free.begin());
    }
  }
}

Order DemandScheduler::run() {
  // What adds a live value waits, if it only reads values that wait too or that
  // stay live anyway. The others are demanded in the order of the source.
  SmallVector<bool, 0> Waits;
  Tracker InSource(R);
  for (auto [N, Each] : enumerate(R.Nodes)) {
    const Words Change = InSource.changeOf(N);
    InSource.place(N);
    Waits.push_back(Change.Vector > 0 || Change.Scalar > 0 || Each.isLoad() ||
                    Each.Is == Region::Effect ||
                    count_if(Each.Reads, [&](unsigned V) {
                      return R.Values[V].IsVector;
                    }) < 2);
  }
  for (unsigned N = 0; N != R.Nodes.size(); ++N)
    if (!Waits[N] ||
        (R.Nodes[N].Is == Region::Effect && R.Nodes[N].MI->mayStore()))
      demand(N);
  for (unsigned N = 0; N != R.Nodes.size(); ++N)
    demand(N);
  return std::move(Result);
}

Order wavefold::orderOnDemand(const Region &R) {
  return DemandScheduler(R).run();
}

Order wavefold::hoistLoads(const Region &R, const Order &Base, Words Limit) {
  Order O = Base;
  SmallVector<Words, 0> Live;
  R.pressure(O, &Live);
  SmallVector<unsigned, 0> Place(O.size());
  for (auto [At, N] : enumerate(O))
    Place[N] = At;

  // Loads of one kind return in order, so none passes another.
  unsigned Floors[Region::Effect] = {};
  for (const unsigned Load : Base) {
    const Region::Node &L = R.Nodes[Load];
    if (!L.isLoad())
      continue;
    const unsigned From = Place[Load];
    unsigned Used = O.size();
    for (const unsigned Later : L.After)
      Used = std::min(Used, Place[Later]);
    const unsigned Ample = Region::latencyOf(L.Is);
    const unsigned Floor = std::max(Floors[L.Is], Used - std::min(Used, Ample));

    // Going up, the load picks up what it needs. Need is what they keep live.
    SmallVector<unsigned, MaxAddressSize> Moved = {Load};
    auto NeedOf = [&] {
      Words Need;
      for (const unsigned N : Moved)
        for (const unsigned V : R.Nodes[N].Writes)
          if (N == Load || R.Values[V].IsLiveOut ||
              !all_of(R.Values[V].Readers, [&](unsigned Reader) {
                return is_contained(Moved, Reader);
              }))
            ++(R.Values[V].IsVector ? Need.Vector : Need.Scalar);
      return Need;
    };
    Words Need = NeedOf();
    unsigned To = From, NumMoved = 1;
    for (unsigned At = From; At-- > Floor;) {
      const Region::Node &Passed = R.Nodes[O[At]];
      if (any_of(Moved, [&](unsigned N) {
            return binary_search(R.Nodes[N].Before, O[At]);
          })) {
        if (Passed.Is != Region::Plain || Moved.size() == MaxAddressSize ||
            any_of(Passed.Sources, [&](unsigned N) {
              return R.Nodes[N].isLoad() && R.Nodes[N].Is != Region::ScalarLoad;
            }))
          break;
        Moved.push_back(O[At]);
        Need = NeedOf();
        continue;
      }
      Words There = At ? Live[At - 1] : R.LiveIn;
      There.raiseTo(Live[At]);
      There += Need;
      if (There.Vector > Limit.Vector ||
          (Need.Scalar && There.Scalar > Limit.Scalar))
        break;
      To = At;
      NumMoved = Moved.size();
    }

    Moved.truncate(NumMoved);
    Need = NeedOf();
    Words Above = To ? Live[To - 1] : R.LiveIn;
    for (unsigned At = From, Free = From; At-- > To;)
      if (!is_contained(Moved, O[At])) {
        (Live[Free] = Live[At]) += Need;
        Place[O[Free] = O[At]] = Free;
        --Free;
      }
    if (To != From)
      for (auto [Offset, N] : enumerate(reverse(Moved))) {
        Place[O[To + Offset] = N] = To + Offset;
        (Live[To + Offset] = Above) += Need;
      }
    Floors[L.Is] = Place[Load] + 1;
  }
  return O;
}

Order wavefold::fillStalls(const Region &R, const Order &Base, int Limit) {
  // How many instructions a result takes, and how far to look for them.
  constexpr unsigned Latency = 4, Reach = 32, Unplaced = ~0u;
  SmallVector<Words, 0> Live;
  R.pressure(Base, &Live);
  SmallVector<unsigned, 0> Place(Base.size(), Unplaced);
  Tracker Placed(R);
  Order O;
  auto Stalls = [&](unsigned N) {
    return any_of(R.Nodes[N].Sources, [&](unsigned Source) {
      return R.Nodes[Source].Is == Region::Plain &&
             Place[Source] + Latency > O.size();
    });
  };
  // It must not wait for a load any sooner than it did.
  auto CanFill = [&](unsigned N) {
    return R.Nodes[N].Is == Region::Plain &&
           all_of(
               R.Nodes[N].Before,
               [&](unsigned Earlier) { return Place[Earlier] != Unplaced; }) &&
           none_of(R.Nodes[N].Sources,
                   [&](unsigned Source) {
                     return R.Nodes[Source].isLoad() &&
                            none_of(R.Nodes[Source].After, [&](unsigned Later) {
                              return Place[Later] != Unplaced;
                            });
                   }) &&
           !Stalls(N);
  };
  for (unsigned Next = 0; Next != Base.size();) {
    if (Place[Base[Next]] != Unplaced) {
      ++Next;
      continue;
    }
    unsigned Chosen = Next;
    if (Stalls(Base[Next])) {
      int Most = 0;
      for (unsigned At = Next; At != Base.size() && At != Next + Reach; ++At) {
        Most = std::max(Most, Live[At].Vector);
        if (Place[Base[At]] != Unplaced || !CanFill(Base[At]))
          continue;
        const Words Change = Placed.changeOf(Base[At]);
        if (Change.Scalar > 0 ||
            (Change.Vector > 0 && Most + Change.Vector > Limit))
          continue;
        for (unsigned Passed = Next; Passed != At; ++Passed)
          Live[Passed].Vector += std::max(Change.Vector, 0);
        Chosen = At;
        break;
      }
    }
    Place[Base[Chosen]] = O.size();
    O.push_back(Base[Chosen]);
    Placed.place(Base[Chosen]);
  }
  return O;
}
