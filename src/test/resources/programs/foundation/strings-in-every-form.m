// Shows: A text has one hash and equals only itself, whichever class holds it and at whatever alignment.
#import "check.h"

@interface Spelled : NSString
@property (copy) NSString *text;
@end

@implementation Spelled
- (NSUInteger)length {
    return _text.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
    return [_text characterAtIndex:index];
}
@end

// The string hash of CoreFoundation, for up to 96 characters: a polynomial in 257, whose fourth power is cut to 32
// bits.
static NSUInteger polynomial(const char *text, NSUInteger length) {
    NSUInteger hash = length, whole = length - length % 4;
    for (NSUInteger i = 0; i < length; i++) {
        if (i >= whole || i % 4 == 0) hash *= i < whole ? 67503105 : 257;
        NSUInteger weight = 1;
        for (NSUInteger rest = i < whole ? 3 - i % 4 : 0; rest > 0; rest--) weight *= 257;
        hash += text[i] * weight;
    }
    return hash + (hash << length % 32);
}

static NSArray<NSString *> *forms(const char *text) {
    NSString *plain = @(text);
    NSMutableString *wide = [@"é" mutableCopy];
    [wide setString:plain];
    Spelled *spelled = [Spelled new];
    spelled.text = plain;
    return @[ plain, [plain mutableCopy], [@"" stringByAppendingFormat:@"%s", text], wide, spelled ];
}

int main(void) {
    int lengths[] = {0, 1, 3, 4, 7, 8, 9, 10, 11, 12, 15, 16, 17, 24, 25, 33, 96, 97, 130, 300}, compared = 0;
    for (size_t n = 0; n < sizeof lengths / sizeof *lengths; n++) {
        int length = lengths[n];
        char text[301] = "";
        for (int i = 0; i < length; i++) text[i] = "eilotrm"[i % 7];
        NSArray<NSString *> *alike = forms(text);
        for (NSString *one in alike) {
            CHECK(one.hash == (length <= 96 ? polynomial(text, length) : alike[0].hash));
            for (NSString *other in alike) CHECK([one isEqual:other]);
        }
        // The last character differs, and then is missing.
        for (int step = 0; length > 0 && step < 2; step++) {
            text[length - 1] = step == 0 ? 'a' : 0;
            for (NSString *other in forms(text)) {
                for (NSString *one in alike) compared += ![one isEqual:other] && ![other isEqual:one];
            }
        }
    }
    // Literals follow one another at any address.
    for (NSString *literal in @[ @"e", @"eil", @"eilotrmei", @"eilotrmeilo", @"eilotrmeilotrmeil" ]) {
        for (NSString *other in forms(literal.UTF8String)) {
            CHECK([literal isEqual:other] && [other isEqual:literal] && literal.hash == other.hash);
        }
    }
    printf("%d unequal\n", compared);
}
